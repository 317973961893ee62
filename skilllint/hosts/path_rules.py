"""Claude Code's permission rules that keep a tool away from some paths, such as `Read(./secrets/**)`."""

from typing import NamedTuple

from skilllint.model import system
from skilllint.model.machine import Machine
from skilllint.model.paths import join, lineage, parent
from skilllint.model.patterns import matcher
from skilllint.model.regex import regex

RESTRICTIONS = ("deny", "ask")
_PATH_RULE = regex(r"(Read|Edit|Write|NotebookEdit|Glob|Grep)\((~/|//|/|\./|)([^*?\[]*+)(.*)\)")


class PathRule(NamedTuple):
    """`pattern` is as in a .gitignore file that stands in the folder `start`."""

    tool: str
    start: str
    pattern: str

    def covers(self, path: str) -> bool:
        is_covered, path = matcher((self.pattern,), system.in_posix_form(self.start)), system.in_posix_form(path)
        return is_covered(path) or any(is_covered(join(folder, "")) for folder in lineage(parent(path)))


def path_rule(text: str, settings_file: str, machine: Machine) -> PathRule | None:
    """Parse a rule, if it is about paths. A relative path in the user's settings starts at the current project."""
    if not (match := _PATH_RULE.fullmatch(text)):
        return None
    tool, anchor, plain, glob = match.groups()
    project = machine.project if settings_file == machine.claude_settings else parent(parent(settings_file))
    top = {"~/": machine.home, "//": "", "/": parent(parent(settings_file))}.get(anchor, project)
    if not anchor and "/" not in plain + glob:
        return PathRule(tool, top, plain + glob)  # a bare name matches at any depth
    start, _, partial = system.from_posix_form(f"{top}/{plain}").rpartition("/")
    return PathRule(tool, system.top_at(start) or start, f"/{partial}{glob}" if partial or glob else "/**")
