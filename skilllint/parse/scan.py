"""The cheap scan for text that may refer to a file or a skill.

It over-reports on purpose: most candidates resolve at once, and the rest are judged on the
Markdown tree. Every pattern starts with a literal, which is what makes Python's regular
expressions fast; a loop then walks left to the start of the word.
"""

import re
import string
from collections.abc import Iterator
from itertools import chain
from operator import attrgetter
from typing import Literal, NamedTuple, get_args

from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.parse.frontmatter import body_start
from skilllint.parse.interpreters import interpreter_before

PathForm = Literal["link", "path", "file_name"]
NameForm = Literal["named", "call", "slash", "qualified", "listed", "marked"]
Form = PathForm | NameForm | Literal["spawn", "include", "preload", "agent"]
PATH_FORMS = get_args(PathForm)
MAX_REFERENCE_CHARS = 400


class Candidate(NamedTuple):
    """`text` is exactly the source at `start`. A link's `#fragment` is held apart."""

    form: Form
    start: int
    text: str
    fragment: str = ""

    @property
    def span(self) -> Span:
        return Span(self.start, self.start + len(self.text))


_SITE_ROOTED = r"/(?!Users/|home/|root/|[\w./-]{0,200}?skills/)"  # a link to a page of some website
_LINK = regex(
    rf"\](?:\([ ]*|: )(?![a-zA-Z][\w+.-]{{1,30}}+:|//|{_SITE_ROOTED})"
    r"(?:<([^<>\n]{1,400})>|((?:[^\s()]{1,400}+|\([^\s()]{0,99}+\)){1,5}+))(?=[ ]*(?:[)\"'\r\n]|$))"
)
_ATTRIBUTE = regex(r"""=(?:(?<=\ssrc=)|(?<=\shref=))["'](?!/)([^\s"'<>:#?]{1,400}+)(?<=\w)(?=["'#?])""")
# From the first slash of a word. An address or a link is passed over whole. A path is told from "and/or" by
# what stands before the slash, or by how it goes on. `a-z` is redundant, but quicker to test than `\w`.
_TAIL = regex(
    r"/(?:(?:/|(?<=\]\(/))[^\s)>`\"']*+|(?<!</)(?<!\d>/)("
    r"(?<=s/)(?:(?<=`references/)|(?<=`assets/)|(?<=`templates/))"  # a code span may hold a name with spaces
    r"[\w/-]++(?: [\w(&][\w/()-]*+){1,6}+\.\w{1,5}+(?=`)"
    r"|(?:(?<=[.~}>]/)|(?<=HOME/|_DIR/|ROOT/|PATH/|ills/|ipts/)"
    r"|(?=[a-z\w@${}<>*+%/~-]{0,400}+(?:\.[\w*]|(?<=/)))"  # a suffix, or a last slash
    r"|(?=[a-z\w/-]{0,400}skill)|(?<![\w)]/)(?=[\w-]++/[\w-]++/))"
    r"[a-z\w.@${}<>*+%/~-]*+))"
)
_has_tail = attrgetter("lastindex")
_LETTERS = "abcdefghijklmnopqrstuvwxyzßàáâãäåæçèéêëìíîïñòóôõöøùúûüý"
_WORD_CHARACTERS = _LETTERS + "-._" + _LETTERS.upper() + "0123456789@~${}<>*+%"
_WORD_END = regex(r"(?:(?<=\.)[A-Za-z0-9]+|/)(?=[^\x00-\u2e7f][^./]*\.?$)")  # CJK prose follows
_FILE_SUFFIX = regex(r"\.(md|py|sh|m?js|ts)(?![\w/(-]|\.\w)")
_VARIABLE_BEFORE_SLASH = regex(r'(?:\$?\{[^{}\n]*\}"?|<[\w -]*>|\$\w+")\Z')

_NAME = r"[a-z0-9][\w-]{0,80}(?::[a-z0-9][\w-]{0,80})?"
_SKILL_WORD = regex(
    rf"kill(?:(?<= [Ss]kill)\b(?![-/.]\w|\()(?::? (?:tool )?(?:`|\*\*)/?({_NAME})[`*])?"
    rf"|(?<=\bSkill)\((?:skill[=:] ?)?[\"']?({_NAME})[\"',) ])"
)
_CJK_SKILL_WORDS = ("技能", "スキル", "스킬")
_NAME_CHARACTERS = string.ascii_letters + string.digits + "_:-"
_MARKS = ("`", "*", '"')
_SLASH = regex(rf"/(?<=`/)(?<![\w`]`/)({_NAME})[` ]")
_DEPENDENCIES = regex(r"\n *(?:dependencies|requires|depends.on|related.skills):(.*(?:\n *- .*)*)")
_ITEM = regex(rf"(?<=[\s\[,\"']){_NAME}(?=[\"']? *(?:[,\]\r\n]|$))")
_QUALIFIED = regex(r":(?<=[a-z0-9]:)[a-z][\w-]{1,80}(?![\w:/(-])", re.A)
_CALL = regex(rf"""skill(?<![\w-]skill)"?(?:: ?|=)["']({_NAME})["']""")
# A hyphenated word is seldom an ordinary one if it is in code, in bold, a link's label, or follows `/` or `$`.
_COMPOUND = r"\$?([a-z0-9]++(?:[-_][a-z0-9]++)++)"
_HYPHENATED = r"([a-z0-9]++(?:-[a-z0-9]++)++)"
_MARKED = (
    regex(rf"`{_COMPOUND}(?=`)"),
    regex(rf"\*\*{_COMPOUND}(?=:?\*\*)"),
    regex(rf"\[{_COMPOUND}\]\("),
    *(regex(rf"{sign}(?<![^\s(*\"].){_HYPHENATED}(?![\w/-]|\.\w)") for sign in ("/", r"\$")),
    regex(rf"se (?<=\b[Uu]se ){_HYPHENATED}(?=\)| agent| instead| \|)"),
    regex(rf"nvoke {_HYPHENATED} (?:sub)?agent"),
)
_RELATED_HEADING = regex(
    r"\n##{1,3} (?:.{0,41}kills(?<=[Ss]kills)|Related|See [Aa]lso|Integration"
    r"|(?![ -~]*+\r?\n).{0,40}(?:技能|スキル|스킬)).*"
)
_BLANK_LINE = regex(r"\n\r?\n")
_NEXT_HEADING = regex(r"\n#")
_RELATED_LABEL = regex(r"Related (?:(?<=\nRelated )|(?<=\n\*Related )|(?<=\n\*\*Related ))[Ss]kills[*:]+")
# A name in code or bold that leads an item or follows another, or a bare hyphenated one that leads an item.
_LISTED = regex(
    rf"(?:\n(?:[-*+]|\d+\.|\|) +|(?<=[`*] )[/,+] |(?<=[`*]), |(?<=[*:]) (?=`))(?:\*\*`?|`)/?({_NAME})(?:`|:?\*\*)"
    r"|\n(?:[-*+]|\|) +([a-z0-9]+(?:-[a-z0-9]+)+)(?= [-|—(]|:|\r?\n)"
)


def scan_paths(text: str, markdown: bool, spaced_names: tuple[str, ...] = ()) -> list[Candidate]:
    """Link destinations, in Markdown or HTML, and then words that look like paths.

    A space ends a path, except within one of `spaced_names`, which are known folders, or a code span
    that names a bundled file.
    """
    masked = text
    for name in spaced_names:
        masked = masked.replace(name, name.replace(" ", "_"))
    found = []
    links: dict[int, int] = {}
    for match in _LINK.finditer(masked) if markdown else ():
        start, links[start] = match.span(1 if match[1] else 2)
        path, _, fragment = text[start : links[start]].partition("#")
        found.append(Candidate("link", start, path.partition("?")[0], fragment))
    for match in _ATTRIBUTE.finditer(masked) if markdown and "<" in text else ():
        if "." in match[1].rpartition("/")[2]:  # with no suffix it is a route of some website
            start, links[start] = match.span(1)
            found.append(Candidate("link", start, text[start : links[start]]))
    covered = 0
    for match in filter(_has_tail, _TAIL.finditer(masked)):
        slash, end = match.span()
        if slash < covered or end - slash > MAX_REFERENCE_CHARS:
            continue
        start = _word_start(masked, slash)
        if start in links or start + 1 in links:
            covered = links.get(start) or links[start + 1]
            continue
        word = text[start:end]
        if word[0] in "*@>/" or word[-1] in ".*>" or not word.isascii():
            start, word = _trimmed(text, start, word)
        if text[end : end + 1] != "[":
            found.append(Candidate("path", start, word))
    return found


def scan_file_names(text: str) -> Iterator[Candidate]:
    """Files that are named with no folder: pages, and scripts that are in code, in bold, or given to an interpreter."""
    for suffix in _FILE_SUFFIX.finditer(text):
        start = _bare_word_start(text, suffix.start())
        if not text[start].isalnum() or text.endswith(("/", "/*", "](", "]: ", "](<"), 0, start):
            continue
        is_marked = suffix[1] in ("py", "sh") and text.startswith(("`", "**"), suffix.end())
        if suffix[1] == "md" or is_marked or interpreter_before(text, start):
            yield Candidate("file_name", start, text[start : suffix.end()])


def path_ending_in(text: str, word: Span) -> Span:
    """The path of which `word` is the last segment, with any variable that it starts from."""
    start, floor = word.start, max(word.start - MAX_REFERENCE_CHARS, 0)
    while start > floor and text[start - 1] == "/":
        start -= 1
        if text.endswith(("}", ">", '"'), 0, start) and (found := _VARIABLE_BEFORE_SLASH.search(text[floor:start])):
            start = floor + found.start()
        while start > floor and (text[start - 1].isalnum() or text[start - 1] in "_.@$~+%-"):
            start -= 1
    return Span(start, word.end)


def _word_start(text: str, offset: int) -> int:
    floor = offset - 80 if offset > 80 else 0
    return floor + len(text[floor:offset].rstrip(_WORD_CHARACTERS))


def _bare_word_start(text: str, offset: int) -> int:
    return offset - len(text[_word_start(text, offset) : offset].lstrip("*$@"))


def _after_quoted_variable(text: str, offset: int) -> bool:
    """As in `"$HOME"/notes`."""
    return text[offset - 1 : offset] == '"' and text[_word_start(text, offset - 1)] == "$"


def _trimmed(text: str, start: int, word: str) -> tuple[int, str]:
    """Shed the emphasis and punctuation around a path, and take in a quoted variable before it."""
    if word[0] == "/" and _after_quoted_variable(text, start):
        variable = _word_start(text, start - 1)
        start, word = variable, text[variable:start] + word
    if not word.isascii() and (end := _WORD_END.search(word)):
        word = word[: end.end()]
    if not word.endswith("/.."):
        word = word.rstrip(".")
    if word[0] == "*" and word.lstrip("*")[:1] != "/":
        bare = word.lstrip("*")
        start, word = start + len(word) - len(bare), bare.rstrip("*")
    elif word.endswith("**") and word[-3] != "/":
        word = word[:-2].rstrip(".")
    if word[-1:] == ">" and "<" not in word:
        word = word[:-1]
    if word[0] == "@" or (word[0] == ">" and word[1] != "/"):
        start, word = start + 1, word[1:]
    return start, word


def scan_plain_names(text: str, is_entry: bool, qualified: bool) -> list[Candidate]:
    """Each word that the text presents as a skill's name, in the first form that fits it. Only an entry has fields."""
    by_end: dict[int, Candidate] = {}
    fields = _scan_dependencies(text) if is_entry else ()
    for found in chain(fields, scan_related(text), scan_names(text, qualified)):
        by_end.setdefault(found.start + len(found.text), found)
    return list(by_end.values())


def _scan_dependencies(text: str) -> Iterator[Candidate]:
    for field in _DEPENDENCIES.finditer(text, 0, body_start(text)):
        for match in _ITEM.finditer(text, *field.span(1)):
            yield Candidate("listed", match.start(), match[0])


def scan_marked_names(text: str) -> Iterator[Candidate]:
    """Hyphenated words that stand out, and so may be names too."""
    return (Candidate("marked", match.start(1), match[1]) for form in _MARKED for match in form.finditer(text))


def scan_names(text: str, qualified: bool) -> Iterator[Candidate]:
    """Words that may name a skill. `plugin:name` is looked for only if `qualified`."""
    for match in _CALL.finditer(text):
        yield Candidate("call", match.start(1), match[1])
    for match in _SKILL_WORD.finditer(text):
        if match.lastindex:
            yield Candidate("named" if match[1] else "call", match.start(match.lastindex), match[match.lastindex])
        elif name := _name_before(text, match.start() - 1):
            yield name
    for word in _CJK_SKILL_WORDS:
        for match in re.finditer(word, text) if word[0] in text else ():
            if name := _name_before(text, match.start()):
                yield name
    for match in _SLASH.finditer(text):
        yield Candidate("slash", match.start(1), match[1])
    for match in _QUALIFIED.finditer(text) if qualified else ():
        start = _bare_word_start(text, match.start())
        yield Candidate("qualified", start, text[start : match.end()])


def scan_related(text: str) -> Iterator[Candidate]:
    """Names that lead the items of a list under a heading such as "Related skills"."""
    for heading in (*_RELATED_HEADING.finditer(text), *_RELATED_LABEL.finditer(text)):
        is_label = heading.re is _RELATED_LABEL
        end = (_BLANK_LINE if is_label else _NEXT_HEADING).search(text, heading.end())
        for match in _LISTED.finditer(text, heading.end(), end.start() + 1 if end else len(text)):
            group = 1 if match[1] else 2
            is_description = match[0][0] != "\n" and not is_label and not _only_names_before(text, match.start())
            if not is_description:
                yield Candidate("listed", match.start(group), match[group])


def name_at(text: str, word: Span) -> Candidate | None:
    """The form of a word that is known to be a name, with any prefix. Unknown words need the stricter scans."""
    before, after = text[max(word.start - 160, 0) : word.start], text[word.end : word.end + 12]
    prefix = re.search(r"(?:(?<=@agent-)|(?<![\w@:-]))(?:[\w-]+:)+\Z", before) if before.endswith(":") else None
    start = word.start - (len(prefix[0]) if prefix else 0)
    before, name = before[: len(before) - (word.start - start)], text[start : word.end]
    if before.endswith("Skill("):
        return Candidate("call", start, name)
    if after[:1] in tuple('),"|') and re.search(r'(?:\b(?:Agent|Task)\([\w:, -]*|"(?:agent|matcher)": ?")\Z', before):
        return Candidate("agent", start, name)
    if before.endswith("/"):
        is_command = re.search(r"(?<![^\s`(*])/\Z", before[-2:]) and not after.startswith("/")
        return Candidate("slash" if prefix else "marked", start, name) if is_command else None
    if prefix:
        return Candidate("qualified", start, name)
    is_marked = before.endswith(("`", "**")) and after.startswith(("`", "**", ":*"))
    is_titled = "-" in name and re.match(r" (?:sub-?)?agent\b", after)
    return Candidate("agent" if is_titled else "marked", start, name) if is_marked or is_titled else None


def _only_names_before(text: str, offset: int) -> bool:
    line = text[max(offset - 300, 0) : offset].rpartition("\n")[2]
    return re.fullmatch(r"[-+|\d. ]*+(?:\* )?(?:[`*]++[\w:/-]++[`*]++[ /,+]*+)++", line) is not None


def _name_before(text: str, offset: int) -> Candidate | None:
    """The name before the word "skill": one in marks, a hyphenated one, or a plain word after "the"."""
    floor = max(offset - 170, 0)
    before = text[floor:offset].removesuffix(" ")
    unmarked = before.rstrip("".join(_MARKS))
    lead = unmarked.rstrip(_NAME_CHARACTERS)
    name = unmarked[len(lead) :]
    if unmarked != before:
        is_a_name = len(name) > 1 and lead.removesuffix("/").endswith(_MARKS)
    elif "-" in name or ":" in name:
        is_a_name = lead[-1:].isspace() and re.fullmatch(r"[a-z0-9]+(?:[-:][a-z0-9]+)+", name) is not None
    else:
        is_a_name = bool(name) and re.search(r"\b[Tt]he \Z", lead[-5:], re.A) is not None
    return Candidate("named", floor + len(lead), name) if is_a_name else None
