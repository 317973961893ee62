"""From text to search terms: stems for alphabetic words, and pairs of characters for CJK."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from snowballstemmer import stemmer

from skilllint.model.regex import regex
from skilllint.model.tokens import CJK

_STOP_WORDS = frozenset(
    """a about after all also am an and any are as at be been but by can could did do does don for from get
    give got had has have he help her here him his how i if in into is it its just let like ll me my need no
    not now of on or our out please re s she should so some t than that the their them then there these they
    this those to up us use used using ve want was we were what when where which who why will with would you
    your d m ok okay thanks thank sorry hello hi yes yeah""".split()
)
# A skill can be about any of these, but a prompt made of nothing else is small talk.
_SMALL_TALK = """again agree ahead alright anyway awesome back bye carry cheers continue cool correct done else evening
    exactly fine first go going good goodbye great hey hmm ignore keep last later looks lot makes message mind more
    morning much never next nice night nope nothing one option other perfect proceed quite really right second sense
    sounds still stop sure today tomorrow too try understand understood very wait way well works worked wrong yep"""
_CJK_STOP_WORDS = regex(
    "怎么样|怎么办|怎么|什么|如何|帮我|给我|一下|这个|那个|一个|可以|能不能|我的|我们|谢谢|好的|不对|继续|没问题"
    "|어떻게|해줘|알려줘|봐줘|해야|고마워|감사합니다|ありがとう|ください|したい|して|です|ます"
)
# Short forms that programmers use for the long ones, in prompts and in skills' names alike.
_LONG_FORMS = dict(
    pair.split("=")
    for pair in """a11y=accessibility auth=authentication config=configuration db=database dep=dependency
    deps=dependency doc=document docs=document env=environment i18n=internationalization js=javascript
    k8s=kubernetes lib=library mac=macos macbook=macos mongo=mongodb perf=performance postgresql=postgres
    pptx=ppt powerpoint=ppt prs=pr py=python repo=repository repos=repository ts=typescript
    xlsx=excel yml=yaml""".split()
)
_STEMMER = stemmer("english")
_SMALL_TALK_TERMS = frozenset(_STEMMER.stemWords(_SMALL_TALK.split()))
_WORD = regex(r"[^\W_]+")
_PLURAL_ACRONYM = regex("[b-df-hj-np-tv-z]{3,}(?<!s)s")
_CJK_RUN = regex(f"[{CJK}]+")


def is_cjk(term: str) -> bool:
    return term >= "\u1100" and _CJK_RUN.match(term) is not None


def terms(text: str) -> Counter[str]:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
    counts: Counter[str] = Counter()
    for chunk, number in Counter(text.lower().split()).items():
        for term in _split(chunk):
            counts[term] += number
    return counts


def phrases(text: str) -> Counter[str]:
    """Count pairs of neighbouring words, which tell "code review" from "review the code of conduct"."""
    stems = [term for chunk in text.lower().split() for term in _split(chunk) if term.isascii()]
    return Counter(map(" ".join, pairwise(stems)))


def stem(word: str) -> str:
    """The stemmer leaves the plural of a word with no vowel, such as "PDFs"."""
    return word[:-1] if _PLURAL_ACRONYM.fullmatch(word) else str(_STEMMER.stemWord(word))


def is_small_talk(found: Iterable[str]) -> bool:
    return _SMALL_TALK_TERMS.issuperset(found)


def words_behind(text: str) -> dict[str, str]:
    """Map each term of `text` to the word that it came from."""
    words = _WORD.findall(_CJK_RUN.sub(r" \g<0> ", unicodedata.normalize("NFKC", text).lower()))
    return {term: word if word.isascii() else term for word in words for term in _split(word)}


@lru_cache(maxsize=200_000)
def _split(chunk: str) -> tuple[str, ...]:
    found = []
    if not chunk.isascii():
        for run in _CJK_RUN.findall(_CJK_STOP_WORDS.sub(" ", chunk)):
            for part in _WORD.findall(run):
                found += [part[i : i + 2] for i in range(max(len(part) - 1, 1))]
        chunk = _CJK_RUN.sub(" ", chunk)
    words = (_LONG_FORMS.get(w, w) for w in _WORD.findall(chunk) if _is_telling(w))
    return (*found, *map(stem, words))


def _is_telling(word: str) -> bool:
    return word not in _STOP_WORDS and len(word) < 40 and not (len(word) < 3 and word.isdigit())
