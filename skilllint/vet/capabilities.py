"""What a subject can do. These are facts, each with its place, and no verdict."""

from collections.abc import Iterator
from typing import NamedTuple

from skilllint.api import Catalog, Document, Span, Subject, Value
from skilllint.catalog.components import claude_fields, values_with_role
from skilllint.hosts.claude_syntax import load_commands, parse_tool_rules, tool_rules
from skilllint.hosts.known import CLAUDE
from skilllint.hosts.listing import is_listed, listed_text
from skilllint.model.regex import regex
from skilllint.model.tokens import estimate_tokens

# What a command of Gemini CLI runs, as in `!{ls {{args}}}`.
_GEMINI_SHELL = regex(r"!\{((?:[^{}]|\{\{\w+\}\}|\{[^{}]*+\})*+)\}")
TITLES = {
    "tool": "Tools approved without asking",
    "load_command": "Commands that run at load",
    "hook": "Hooks",
    "server": "Servers",
    "downloaded_code": "Downloads that are run",
    "decoded_code": "Encoded text that is run",
    "executable": "Bundled executables",
    "credential_file": "Credential files named",
    "variable": "Variables read",
    "address": "Addresses in code and settings",
    "link": "Addresses in prose",
    "hidden_text": "Text that a rendered page hides",
    "context": "Context",
}


class Fact(NamedTuple):
    kind: str
    detail: str
    path: str
    line: int = 1
    column: int = 1

    @classmethod
    def at(cls, document: Document, span: Span, kind: str, detail: str) -> "Fact":
        region = document.region(span)
        return cls(
            kind, document.masked.quotation(" ".join(detail.split()), span), document.path, region.line, region.column
        )


def capabilities_of(subject: Subject, catalog: Catalog) -> Iterator[Fact]:
    """Yield what the subject's host does on its behalf."""
    yield from (Fact.at(subject.document, span, "tool", tools) for span, tools in approved_tools(subject))
    for span, command in commands_at_load(subject):
        yield Fact.at(subject.document, span, "load_command", command)
    for reading, handler in values_with_role("handler", subject, catalog):
        group = handler.holder
        when = f"{group.key} {group.text('matcher')}".strip() if group else ""
        yield Fact.at(reading.document, handler.value.span, "hook", f"{when}: {_action(handler.value)}")
    for reading, server in values_with_role("server", subject, catalog):
        span = Span((server.key_span or server.value.span).start, server.value.span.end)
        yield Fact.at(reading.document, span, "server", f"{server.key}: {_action(server.value)}")


def cost_in_context(subject: Subject) -> Iterator[Fact]:
    if subject.kind in ("skill", "command", "agent") and subject.document.text:
        always = estimate_tokens(f"{subject.id}: {listed_text(subject)}") if is_listed(subject, CLAUDE) else 0
        cost = f"about {always:,} tokens always, and {estimate_tokens(subject.document.body):,} when it is used"
        yield Fact("context", cost, subject.entry)


def commands_at_load(subject: Subject) -> Iterator[tuple[Span, str]]:
    yield from load_commands(subject.document) if subject.kind in ("skill", "command") else ()
    for found in _GEMINI_SHELL.finditer(subject.document.text) if subject.entry.endswith(".toml") else ():
        yield Span(*found.span()), found[1]


def approved_tools(subject: Subject) -> Iterator[tuple[Span, str]]:
    if subject.kind in ("skill", "command"):
        for rule in tool_rules(claude_fields(subject), "allowed-tools"):
            yield rule.span, rule.text if subject.frontmatter.parsed else subject.document[rule.span]
    permissions = subject.frontmatter.get("permissions") if subject.kind == "hooks" else None
    allowed = permissions and permissions.get("allow")
    for value in allowed.scalars() if allowed else ():
        yield from ((value.span, rule.text) for rule in parse_tool_rules(value.text))
    mode = permissions.get("defaultMode") if permissions else subject.frontmatter.get("permissionMode")
    if mode and subject.kind in ("agent", "hooks") and mode.text in ("acceptEdits", "bypassPermissions"):
        yield mode.span, f"all that the mode {mode.text} allows"


def _action(launched: Value) -> str:
    values = filter(None, map(launched.get, ("command", "args", "url", "prompt", "server", "tool")))
    return " ".join(word.text for value in values for word in value.scalars())
