"""The files that a plugin's hooks and servers name from its top, for Codex or Copilot CLI."""

from collections.abc import Iterator

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.components import classify, readings
from skilllint.catalog.subject import Subject
from skilllint.hosts.known import CODEX, COPILOT
from skilllint.model.regex import regex
from skilllint.parse.ref import Ref, declared_path, span_in
from skilllint.parse.yaml_tree import Value

_FROM_THE_TOP = regex(r"""\$(?:\{(?:CLAUDE_)?PLUGIN_ROOT\}|(?:CLAUDE_)?PLUGIN_ROOT)"?/([\w./@+-]+)(?![^\s"';|&)])""")


def plugin_root_paths(subject: Subject, catalog: Catalog) -> Iterator[Ref]:
    """A path comes once for each host that reads its file. Only those that lead somewhere are given."""
    for reading in readings(subject, catalog):
        if reading.format.host not in (CODEX, COPILOT):
            continue
        plugin = classify(subject, catalog).folder
        for launched in (*reading.fit.roles["handler"], *reading.fit.roles["server"]):
            for value in _command_line(launched.value):
                for found in _FROM_THE_TOP.finditer(value.text):
                    span = span_in(reading.document, value, *found.span(1))
                    if span and (ref := declared_path(reading.document, span, "plugin", plugin, catalog.tree)).target:
                        yield ref


def _command_line(launched: Value) -> list[Value]:
    arguments = launched.get("args")
    words = (*map(launched.get, ("command", "commandWindows", "cwd")), *(arguments.items if arguments else ()))
    return [word for word in words if word and word.kind == "text"]
