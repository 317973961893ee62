"""What Claude Code's PostToolUse event says about an edit. Observed on 2.1.358, which no longer has MultiEdit."""

from typing import Any, NamedTuple

from skilllint.model.json_values import as_list, lookup


class FileEdit(NamedTuple):
    """`new_text` took the place of `old_text` in the file at `path`.

    If `is_whole`, they are all of the file's text after and before. An empty `old_text` then stands for no file.
    """

    path: str
    old_text: str
    new_text: str
    is_whole: bool

    def adds(self, text: str) -> bool:
        return self.new_text.count(text) > self.old_text.count(text)


class _Replacement(NamedTuple):
    old: str
    new: str
    everywhere: bool


def edit_in(event: dict[str, Any], path: str, text: str) -> FileEdit:
    """Return the edit that left `text` in the file at `path`."""
    tool_input = event["tool_input"]
    replacements = [_replacement(each) for each in as_list(tool_input.get("edits")) or [tool_input]]
    # The event's texts end their lines with LF, whatever the file does.
    plain_text = text.replace("\r\n", "\n")
    match event.get("tool_response"):
        case {"originalFile": str(original)}:
            before: str | None = original
        case {"type": "create"}:
            before = ""
        case _:
            before = None if "content" in tool_input else _taken_back(replacements, plain_text)
    if before is None:
        old, new = "\n".join(each.old for each in replacements), "\n".join(each.new for each in replacements)
        return FileEdit(path, old, new, is_whole=False)
    if text != plain_text:
        before = before.replace("\r\n", "\n").replace("\n", "\r\n")
    return FileEdit(path, before, text, is_whole=True)


def _replacement(edit: object) -> _Replacement:
    old, new = lookup(edit, ("old_string",)), lookup(edit, ("new_string",)) or lookup(edit, ("content",))
    return _Replacement(str(old or ""), str(new or ""), bool(lookup(edit, ("replace_all",))))


def _taken_back(replacements: list[_Replacement], text: str) -> str | None:
    """Return the text before the replacements, or None if it does not show where one of them was made."""
    for old, new, everywhere in reversed(replacements):
        places = text.count(new) if new else 0
        if places == 0 or (places > 1 and not everywhere):
            return None
        text = text.replace(new, old)
    return text
