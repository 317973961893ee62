import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from itertools import chain
from math import ceil

from skilllint.api import Context, Finding, Subject, rule
from skilllint.catalog.available import by_root
from skilllint.hosts.known import CODEX, HOSTS
from skilllint.model.tokens import CJK, cjk_count
from skilllint.parse.document import decode, encode

MAX_RIVALS = 30  # compared for each rare word, which bounds the work on a collection made from a template
FEW = 3  # for so few skills, trying every rival is quicker than making the index
_PUNCTUATION = b"!\"'(),-./:;?[]_`*"
_SEPARATORS = bytes.maketrans(_PUNCTUATION, b" " * len(_PUNCTUATION))  # many times quicker than on text


@rule("warning", options={"similarity": 0.8}, scopes=("collection",))
def description_collision(skills: list[Subject], context: Context) -> Iterator[Finding]:
    """Two skills that are offered together have nearly the same description.

    The model cannot tell them apart, and often picks the wrong one. They are left alone if one description names
    the other skill. They are also left alone if a word that sets one apart is in that skill's name, or is a proper
    name such as a product's. `similarity` is the share of words that they must have in common.

    Before:

        ==> report/SKILL.md <==
        ---
        description: Totals the sales of a month by region and product.
        ---
        ==> summary/SKILL.md <==
        ---
        description: Totals the sales of a month by product and region.
        ---

    After:

        ==> report/SKILL.md <==
        ---
        description: Totals the sales of a month by region and product.
        ---
        ==> summary/SKILL.md <==
        ---
        description: Writes a paragraph about a finished sales report.
        ---
    """
    linted = {skill.real: skill for skill in skills}
    for group in by_root(context.catalog).values():
        if len(group) < 2 or not any(skill.real in linted for skill in group):
            continue
        offered = [s for s in group if s.description and not s.hidden_from_model]
        offered.sort(key=lambda skill: (skill.real in linted, skill.folder))
        for later, earlier, share in _collisions(offered, linted, context.options["similarity"]):
            if (skill := linted.pop(later.real, None)) and (value := skill.frontmatter.get("description")):
                message = f"The description is {share:.0%} the same as `{earlier.id}`'s, so the model may mix them up."
                hosts = tuple(host for host in skill.hosts if host in HOSTS and host != CODEX)
                yield Finding(skill.entry, value.span, message, f"Say when to use `{earlier.id}` instead.", hosts=hosts)


def _collisions(
    skills: list[Subject], linted: Container[str], threshold: float
) -> Iterator[tuple[Subject, Subject, float]]:
    """Similar sets must share two of their rarest few words, so only those are indexed."""
    judged = [index for index, skill in enumerate(skills) if skill.real in linted]
    if len(judged) <= FEW and not any(_resembles_any(skills[index], skills[:index], threshold) for index in judged):
        return
    words = [_words(skill.description) for skill in skills]
    frequency = Counter(chain.from_iterable(words))
    rank = {word: index for index, word in enumerate(sorted(sorted(frequency), key=frequency.__getitem__))}
    holders: dict[str, list[int]] = defaultdict(list)
    for index, own in enumerate(words):
        rarest = sorted(own, key=rank.__getitem__)[: len(own) - ceil(threshold * len(own)) + 2]
        met = Counter(rival for word in rarest for rival in holders[word][-MAX_RIVALS:])
        rivals = [rival for rival, times in met.items() if times > 1 or min(len(own), len(words[rival])) < 3]
        for word in rarest:
            holders[word].append(index)
        for rival in sorted(rivals):
            share = _share(own, words[rival])
            if share >= threshold and not _told_apart(skills[index], skills[rival], own, words[rival]):
                yield skills[index], skills[rival], share
                break


def _resembles_any(skill: Subject, rivals: list[Subject], threshold: float) -> bool:
    """A similar description lacks few of the skill's words, so it must hold one of the longest."""
    own = _words(skill.description)
    longest = sorted(own, key=len, reverse=True)[: len(own) - ceil(threshold * len(own)) + 2]
    texts = [rival.description.lower() for rival in rivals]
    likely = {text for word in longest for text in texts if word in text}
    return any(_share(own, _words(text)) >= threshold for text in likely)


def _share(ones: set[str], others: set[str]) -> float:
    common = len(ones & others)
    return common / (len(ones) + len(others) - common)


def _words(text: str) -> set[str]:
    words = decode(encode(text.lower()).translate(_SEPARATORS)).split()
    if text.isascii() or not cjk_count(text):
        return set(words)
    pairs = {run[i : i + 2] for run in re.findall(f"[{CJK}]+", text) for i in range(len(run) - 1)}
    return pairs.union(re.findall("[a-z0-9]+", text.lower()))


def _told_apart(one: Subject, other: Subject, ones: set[str], others: set[str]) -> bool:
    if one.name == other.name:
        return True  # a duplicate name, which has its own rule
    if _names(one, other) or _names(other, one):
        return True
    if _in_own_name(ones - others, one, other) or _in_own_name(others - ones, other, one):
        return True
    return bool(_proper_names(one) - others or _proper_names(other) - ones)


def _in_own_name(words: set[str], skill: Subject, rival: Subject) -> bool:
    """A product may be spelled `GreenCart` in the description and `green-cart` in the name."""
    own, other = (re.sub(r"[\W_]", "", each.id.lower()) for each in (skill, rival))
    parts = _words(skill.id) - _words(rival.id)
    return any(word in parts or (len(word) > 3 and word in own and word not in other) for word in words)


def _proper_names(skill: Subject) -> set[str]:
    """The words within a sentence that have a capital or a digit."""
    return _words(" ".join(re.findall(r"(?<=[^.!?:] )\S*?[A-Z\d]\S*", skill.description)))


def _names(skill: Subject, rival: Subject) -> bool:
    """A one-word name that both descriptions use is only their subject."""
    name = rf"(?<![\w-]){re.escape(rival.id)}(?![\w-])"
    if rival.id not in skill.description or not re.search(name, skill.description):
        return False
    return not re.search(name, rival.description) or ("-" in rival.id and skill.id in rival.description)
