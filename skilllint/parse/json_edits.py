"""Making a JSON text hold a new value, while all that stays the same keeps its bytes."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple

from skilllint.model.findings import Span
from skilllint.model.regex import regex

KeyPath = tuple[str, ...]
_GAP = regex(r"[\s,:\ufeff]*")
_DECODER = json.JSONDecoder()


class _Child(NamedTuple):
    """A member of an object, or an item of a list. Its text is `gap`, then `label`, then `source`."""

    gap: str
    label: str  # the key and its colon
    source: str
    key: str
    value: Any


def spellings(text: str, paths: Iterable[KeyPath]) -> dict[KeyPath, str]:
    """How the values at these paths and on the way to them are written, if they hold no other values."""
    found = {}
    for path in paths:
        source = text[text.index("{") : text.rindex("}") + 1]
        for depth in range(len(path) + 1):
            children = _children(source)[0] if source[0] in "{[" else []
            if not children:
                found[path[:depth]] = source
            members = {child.key: child.source for child in children if child.label}
            if depth == len(path) or path[depth] not in members:
                break
            source = members[path[depth]]
    return found


def rewritten(text: str, value: dict[str, Any], earlier: Mapping[KeyPath, str]) -> str:
    """`text`, an object, made to hold `value`. What returns to an `earlier` value gets that spelling back."""
    start, end = text.index("{"), text.rindex("}") + 1
    source, editor = text[start:end], _Editor(text, earlier)
    return text[:start] + editor.updated(source, json.loads(source), value, (), editor.newline) + text[end:]


def rewritten_value(text: str, span: Span, value: Any) -> str:
    """The text to put at `span`, in place of the value that is there, so that it holds `value`."""
    source = text[span.start : span.end]
    return _Editor(text, {}).updated(source, json.loads(source), value, (), "")


class _Editor:
    """New text follows the file's own style. A `margin` is a line end with its indent, or empty within one line."""

    def __init__(self, text: str, earlier: Mapping[KeyPath, str]) -> None:
        self.earlier = earlier
        self.newline = "\r\n" if "\r\n" in text else "\n"
        self.indent = found[1] if (found := re.search(r'\n([ \t]+)"', text)) else "  "
        self.space = "" if re.match(r'[^:]*":\S', text) else " "

    def updated(self, source: str, old: Any, new: Any, keys: KeyPath, margin: str) -> str:
        if old == new:
            return source
        if keys in self.earlier and json.loads(self.earlier[keys]) == new:
            return self.earlier[keys]
        if not (old and new and type(old) is type(new) and isinstance(new, dict | list)):
            return self.written(new, margin)
        children, tail = _children(source)
        lead = children[0].gap
        usual_gap = children[-1].gap if len(children) > 1 else f",{lead or self.space}"
        pairs = _paired_members(children, new) if isinstance(new, dict) else _paired_items(children, new)
        pieces: list[str] = []
        for child, key, value in pairs:
            gap = child.gap if child and "," in child.gap else usual_gap
            own_margin = _margin(child.gap if child else gap)
            if child:
                piece = child.label + self.updated(child.source, child.value, value, (*keys, key), own_margin)
            else:
                label = f"{self.written(key, '')}:{self.space}" if isinstance(new, dict) else ""
                piece = label + self.written(value, own_margin)
            pieces.append((gap if pieces else lead) + piece)
        return source[0] + "".join(pieces) + tail

    def written(self, value: Any, margin: str) -> str:
        separators = ("," if margin else f",{self.space}", f":{self.space}")
        text = json.dumps(value, indent=self.indent if margin else None, separators=separators, ensure_ascii=False)
        # UTF-8 cannot hold half of a surrogate pair.
        return re.sub("[\ud800-\udfff]", lambda half: f"\\u{ord(half[0]):04x}", text).replace("\n", margin)


def _margin(gap: str) -> str:
    return "".join(re.findall(r"\r?\n[ \t]*", gap)[-1:])


def _paired_members(children: list[_Child], new: dict[str, Any]) -> Iterator[tuple[_Child | None, str, Any]]:
    """Each member of the new object, with the child that it comes from. Of a repeated key, the last counts."""
    last = {child.key: child for child in children}
    for child in children:
        if child.key in new:
            yield child, child.key, new[child.key] if child is last[child.key] else child.value
    yield from ((None, key, value) for key, value in new.items() if key not in last)


def _paired_items(children: list[_Child], new: list[Any]) -> Iterator[tuple[_Child | None, str, Any]]:
    """Each item of the new list, with the child that it equals or takes the place of."""
    before, after = [json.dumps(child.value) for child in children], [json.dumps(item) for item in new]
    for _, old_start, old_end, start, end in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        for child, item in zip_longest(children[old_start:old_end][: end - start], new[start:end]):
            yield child, "", item


def _children(source: str) -> tuple[list[_Child], str]:
    """Those of a well-formed object or list, and the text after the last."""

    def skip(position: int) -> int:
        gap = _GAP.match(source, position)
        return gap.end() if gap else position

    children, position = [], 1
    while source[start := skip(position)] not in "}]":
        key, value_start = "", start
        if source[0] == "{":
            key, key_end = _DECODER.raw_decode(source, start)
            value_start = skip(key_end)
        value, end = _DECODER.raw_decode(source, value_start)
        children.append(_Child(source[position:start], source[start:value_start], source[value_start:end], key, value))
        position = end
    return children, source[position:]
