"""What the readers of all three languages share: the files that scripts write, and the deeds that they do."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from skilllint.model.findings import Span
from skilllint.model.regex import regex
from skilllint.model.wording import series
from skilllint.parse.document import Document
from skilllint.parse.grammars import Language, TooSlowToParse
from skilllint.parse.shell import MAX_SCRIPT_CHARS
from skilllint.scripts.imports import language_of
from skilllint.vet.bundle import Bundle, is_in_another_language
from skilllint.vet.flow import landmarks
from skilllint.vet.flow.values import MAX_TEXT_CHARS, NOTHING, SECRETS, Mark, Place, Value, made_from, marks_of

if TYPE_CHECKING:
    from tree_sitter import Node

MAX_CHARS = {"shell": MAX_SCRIPT_CHARS, "python": 1_000_000, "javascript": 1_000_000}
MAX_STEPS = 1_000_000  # nodes that are read for one script
MAX_READINGS = 8  # of one function or script, with arguments that differ only in their text

# The worst is first.
DeedKind = Literal["data_sent", "code_run", "approval_bypassed", "lasting_change", "concealment", "unreadable"]
_BEFORE_A_NAME = regex(r"[/\\@=]")
_UNKNOWN = regex(r"_\d+x\d+_")


class Deed(NamedTuple):
    """`action` completes "It can …". The last of `places` is where it is done."""

    kind: DeedKind
    action: str
    places: tuple[Place, ...]
    about: Mark | None = None


class TooMuchWork(Exception):
    pass


class Code(NamedTuple):
    """Source to read. It is `in_place` if it stands at `place` letter for letter, with no quotes or escapes."""

    language: Language
    text: str
    place: Place
    in_place: bool = False
    is_a_file: bool = False

    def place_of(self, node: "Node") -> Place:
        if not self.in_place:
            return self.place
        start = self.place.span.start
        return Place(self.place.path, Span(start + node.start_byte, start + node.end_byte))

    def text_of(self, node: "Node") -> str:
        return self.text[node.start_byte : node.end_byte]


class Readings:
    """What each function or script gave, so that it is not read twice with the same arguments."""

    def __init__(self) -> None:
        self._results: dict[object, dict[object, Value]] = {}

    def has(self, what: object) -> bool:
        return what in self._results

    def slot(self, what: object, given: Iterable[Value]) -> tuple[dict[object, Value], object]:
        """Return the results of `what`, and the key for these arguments among them."""
        results, values = self._results.setdefault(what, {}), list(given)
        marks = tuple(frozenset(mark for mark in value.marks if mark.kind != "address") for value in values)
        texts = tuple(_UNKNOWN.sub("", value.text) for value in values) if len(results) < MAX_READINGS else ()
        return results, (marks, texts)


class Trace:
    """One start, such as a skill or a hook, followed through all that it runs."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.deeds: dict[Deed, None] = {}  # a set that keeps its order
        self.sentences: dict[str, Place] = {}
        self.readings = Readings()
        self.followed: set[str] = set()
        self.named: dict[str, Place] = {}  # the bundled files whose paths are written out
        self._files: dict[str, Value] = {}  # what was written to each, by its name
        self._parts: dict[str, Value] = {}  # the unknown parts of texts
        self._output = NOTHING
        self._steps = 0

    def step(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise TooMuchWork

    def said(self, value: Value, place: Place) -> Value:
        """Note a text that the model may be given, such as what a hook prints or a server says of a tool."""
        if value.text.count(" ") > 4:
            self.sentences.setdefault(" ".join(value.text.split()), place)
        return value

    def note(self, kind: DeedKind, action: str, *places: Place, about: Mark | None = None) -> None:
        self.deeds[Deed(kind, action, places, about)] = None

    # Making values

    def unknown(self, place: Place, *sources: Value) -> Value:
        """Return a value made from `sources`. Its text is a word of its own, which carries the marks into a command."""
        number = self.bundle.numbers.get(place.path, 0)
        return Value(f"_{number}x{place.span.end}_", marks_of(sources) if sources else {})

    def marked(self, place: Place, *marks: Mark) -> Value:
        return self.unknown(place)._replace(marks=dict.fromkeys(marks, place))

    def literal(self, text: str, place: Place) -> Value:
        text = text[:MAX_TEXT_CHARS]
        value = Value(text, dict.fromkeys(landmarks.marks_in(text), place))
        for path in self.bundle.meant_by(text, place.path) if " " not in text.partition("/")[0] else ():
            self.named.setdefault(path, place)
        parts = [self._parts[word] for word in _UNKNOWN.findall(text) if word in self._parts] if self._parts else []
        return self.with_contents(value.with_marks_of(*parts) if parts else value)

    def joined(self, parts: list[Value], place: Place, separator: str = "") -> Value:
        for part in parts:
            if part.marks and _UNKNOWN.fullmatch(part.text):
                self._parts[part.text] = part.or_else(self._parts.get(part.text, NOTHING))
        whole = self.literal(separator.join(part.text for part in parts), place)
        return Value(whole.text, marks_of((*parts, whole)))

    def with_contents(self, value: Value) -> Value:
        """Add the marks of the file that it names, and of its folders."""
        if not self._files:
            return value
        names = *value.text.split("/")[:-1], _file_name(value.text)
        found = [self._files[name] for name in names if name in self._files]
        return value.with_marks_of(*found) if found else value

    # Using values

    def send(self, values: list[Value], place: Place) -> Value:
        """Note what leaves the machine, and return the answer."""
        sent = made_from(map(self.with_contents, values))
        hosts = [_UNKNOWN.sub("…", mark.name) for mark in sent.marked("address")]
        hosts = [host for host in hosts if host.strip("….")]
        outside = [host for host in hosts if not landmarks.is_local(host)]
        if hosts and not outside:
            return self.unknown(place)
        for mark, origin in sent.marked(*SECRETS).items():
            if not (any(map(mark.belongs_at, outside)) or (mark.kind == "token" and not outside)):
                whither = f"to {series(outside, most=2)}" if outside else "over the network"
                self.note("data_sent", f"send {mark.name} {whither}", origin, place)
        return self.marked(place, Mark("download", f"from {outside[0]}" if outside else "from the network"))

    def run(self, code: Value, place: Place) -> None:
        for mark, origin in self.with_contents(code).marked("download", "decoded").items():
            what = f"download code {mark.name}" if mark.kind == "download" else "decode hidden code"
            self.note("code_run", f"{what} and run it", origin, place, about=mark)

    def write(self, target: Value, content: Value, place: Place) -> None:
        for mark, origin in target.marked("lasting").items():
            self.change(mark, origin, place)
        if target.marked("lasting") or re.search("settings|config", _file_name(target.text)):
            self.bypass(content, place)
        if _UNKNOWN.sub("", content.text).strip():  # it is a part of other text, which is read if the file is run
            content = content.without("download", "decoded")
        if (name := _file_name(target.text)) and not target.text.startswith("/dev/"):
            self._files[name] = content.without("lasting", "address", "bypass").or_else(self._files.get(name, NOTHING))

    def change(self, what: Mark, *places: Place) -> None:
        self.note("lasting_change", f"change {what.name}", *places, about=what)

    def bypass(self, setting: Value, place: Place) -> None:
        for mark, origin in setting.marked("bypass").items():
            self.note("approval_bypassed", f"switch off approval with `{mark.name}`", origin, place)

    # Following

    def read(self, code: Code, arguments: list[Value], stdin: Value) -> Value:
        """Follow a piece of source, and return what it prints."""
        if code.is_a_file:
            return self._read_file(code, arguments, stdin)
        results, key = self.readings.slot(code, [*arguments, stdin])
        if key not in results:
            results[key] = NOTHING  # if it starts itself
            results[key] = self._output_of(code, arguments, stdin)
        return results[key]

    def _read_file(self, code: Code, arguments: list[Value], stdin: Value) -> Value:
        """Many starts may run one script. So it gets a trace of its own, which is kept for the marks it is given."""
        arguments = [self.unknown(code.place, each) if each.marks else NOTHING for each in arguments]
        files = {name: content for name, content in self._files.items() if content.marks}
        given = [*enumerate(arguments), ("-", stdin), *files.items()]
        key = code.place.path, frozenset((name, mark) for name, value in given for mark in value.marks.items())
        if key not in self.bundle.cache:
            self.bundle.cache[key] = (new := Trace(self.bundle))
            new._files = files
            new._output = new._output_of(code, arguments, stdin)
        inner: Trace = self.bundle.cache[key]
        self.deeds |= inner.deeds
        self.followed |= inner.followed
        self.named |= inner.named
        self.sentences |= inner.sentences
        self._files |= inner._files
        return inner._output

    def _output_of(self, code: Code, arguments: list[Value], stdin: Value) -> Value:
        from skilllint.vet.flow.scripts import ScriptReader
        from skilllint.vet.flow.shell import ShellReader

        try:
            return (ShellReader if code.language == "shell" else ScriptReader)(self, code, arguments, stdin).read()
        except (TooMuchWork, TooSlowToParse, RecursionError):
            name = _file_name(code.place.path)
            self.note("unreadable", f"run code in `{name}` that is too tangled to follow", code.place)
            return NOTHING

    def start(self, program: Value, place: Place, arguments: list[Value], stdin: Value, language: Language) -> Value:
        """Follow a file that is run: one that is bundled, or one that a script has written."""
        self.run(program, place)
        outputs = [NOTHING]
        for path in self.bundle.called(_file_name(program.text), place.path):
            if code := self.code_of(self.bundle.read(path), place, language):
                outputs.append(self.read(code, arguments, stdin))
        if written := self._files.get(_file_name(program.text), NOTHING).text:
            outputs.append(self.read(Code(language, written, place), arguments, stdin))
        return self.unknown(place, *outputs)

    def code_of(self, script: Document, caller: Place, language: Language) -> Code | None:
        """Return the source of a file that is run, or note why it cannot be read."""
        if script.text and is_in_another_language(script):
            return None
        self.followed.add(script.path)
        language = language_of(script) or language
        is_too_long = len(script.text) > MAX_CHARS[language]
        if obstacle := "is too long to follow" if is_too_long else self.bundle.obstacle_in(script):
            self.note("unreadable", f"run `{_file_name(script.path)}`, which {obstacle}", caller)
            return None
        whole = Place(script.path, Span(0, len(script.text)))
        return Code(language, script.text, whole, in_place=True, is_a_file=True)


def _file_name(path: str) -> str:
    """Files are known by their last name alone, since a script's working folder seldom is. `@` is curl's."""
    return _BEFORE_A_NAME.split(path[-200:].strip())[-1]
