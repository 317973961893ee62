import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from skilllint.api import Context, Finding, Subject, rule
from skilllint.catalog.components import classify, values_with_role
from skilllint.fixers.text import replace_text
from skilllint.hosts.claude_code import TOOLS
from skilllint.hosts.formats.fitting import PlacedValue
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import WITH_HOOKS
from skilllint.hosts.known import CLAUDE
from skilllint.model.regex import regex
from skilllint.model.wording import code_series, shorten
from skilllint.parse.yaml_tree import Value
from skilllint.rules._host_findings import for_targets, host_finding
from skilllint.rules._tool_names import own_servers, tool_like, tool_spelled

_NEVER_RUNS = Harm("silently never runs the hook")
_SERVER = regex(r"mcp__[^|]+?(?=__|\.\*|$)")
_ABOUT_THE_INPUT = regex(r"^\*|==|&&|\bmatches\b|[/:]|\\?\.[a-z]{1,4}\$?$")  # a glob, a test or a path
_PLAIN_LIST = regex(r"[\w|, -]+")
_RULE = regex(r"(?s)([\w*.:-]+)(\(.*\))?")
_JOINED_RULES = regex(r"\w+(\([^()]*\))?(\s*[|,&]+\s*|\s+(?i:or\s+|and\s+)?)(mcp__|[A-Z])\w*(\(|$|[|, ])")


class _Fault(NamedTuple):
    problem: str
    advice: str = ""
    meant: str = ""  # the text that was likely meant
    harm: Harm = _NEVER_RUNS


@rule("error", fixable=True, on=WITH_HOOKS)
@for_targets
def dead_hook(subject: Subject, context: Context) -> Iterator[Finding]:
    """A hook is well formed, but can never run.

    A matcher is a list of exact names, or else a regular expression, and is compared with the tool's
    name alone: `Bash(git *)` belongs in the handler's `if`. A plugin's own MCP tools are named
    `mcp__plugin_PLUGIN_SERVER__TOOL`. `if` holds one permission rule, and works only on events about a tool.
    Some types of handler do not run on some events, such as `prompt` on SessionEnd or `http` on SessionStart.

    Before:

        ==> /.claude/settings.json <==
        {"hooks": {"PreToolUse": [{"matcher": "bash", "hooks": [{"type": "command", "command": "audit"}]}]}}

    After:

        ==> /.claude/settings.json <==
        {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "audit"}]}]}}
    """
    catalog = context.catalog
    for _, group in values_with_role("group", subject, catalog):
        yield from _matcher(group, subject, context)
    for reading, handler in values_with_role("handler", subject, catalog):
        if reading.format.host == CLAUDE:
            yield from _handler(handler, subject)


def _matcher(group: PlacedValue, subject: Subject, context: Context) -> Iterator[Finding]:
    from skilllint.hosts.formats.hooks import MATCHED_WORDS, TOOL_EVENTS

    matcher, event, fault = group.value.get("matcher"), group.key, None
    if not matcher or matcher.text in ("", "*"):
        return
    if event in TOOL_EVENTS:
        location = classify(subject, context.catalog)
        in_plugin = location.home == "plugin" or subject.kind == "manifest"
        fault = _tool_fault(matcher.text, own_servers(context.catalog, location.folder) if in_plugin else {})
    elif event in MATCHED_WORDS:
        fault = _word_fault(matcher.text, MATCHED_WORDS[event])
    if fault:
        yield _finding(f"The matcher `{shorten(matcher.text)}`", matcher, fault, subject)


def _handler(handler: PlacedValue, subject: Subject) -> Iterator[Finding]:
    from skilllint.hosts.formats.hooks import EVENTS_WITH_A_CALL, IDLE_EVENTS

    event, kind = handler.holder.key if handler.holder else "", handler.value.get("type")
    if (condition := handler.value.get("if")) and handler.text("if"):
        if event not in EVENTS_WITH_A_CALL:
            no_call = _Fault(f"tests a tool call, and {event} has none", "Remove it, and test in the command.")
            yield _finding("`if`", condition, no_call, subject)
        elif fault := _condition_fault(condition.text):
            yield _finding(f"`{shorten(condition.text)}` in `if`", condition, fault, subject)
    if kind and event in IDLE_EVENTS.get(kind.text, ()):
        cause, harm = f"A hook of type `{kind.text}` is set on {event}", Harm("never runs that type there")
        yield host_finding(subject.entry, kind.span, cause, harm, "Use a `command` hook.")


def _finding(title: str, value: Value, fault: _Fault, subject: Subject) -> Finding:
    quote, fix = value.style, None
    if fault.meant and subject.document[value.span] == quote + value.text + quote:
        fix = replace_text(subject.document, value.span, quote + fault.meant + quote)
    advice = f"Write `{fault.meant}`." if fault.meant else fault.advice
    return host_finding(subject.entry, value.span, f"{title} {fault.problem}", fault.harm, advice, fix)


def _condition_fault(condition: str) -> _Fault | None:
    """All from the first bracket to the last is taken for one pattern, which joined rules make unmatchable."""
    if _JOINED_RULES.match(condition):
        return _Fault("joins several rules, but is read as one", "Give each rule a handler of its own.")
    if not (rule := _RULE.fullmatch(condition)):
        return _Fault("is not a permission rule", "Write one rule, such as `Bash(git *)`.")
    if rule[1] not in TOOLS and (tool := tool_spelled(rule[1])):
        return _Fault("does not have the tool's exact name", meant=tool + condition.removeprefix(rule[1]))
    return None


def _word_fault(matcher: str, words: Sequence[str]) -> _Fault | None:
    is_list = _PLAIN_LIST.fullmatch(matcher)
    matches = any(name in words for name in _listed(matcher)) if is_list else _may_match(matcher, words)
    if matches:
        return None
    meant = next((word for word in words if word.startswith(matcher.lower())), "")
    return _Fault(f"is none of {code_series(words, 'or')}", "Use one of those, or remove it.", meant)


def _tool_fault(matcher: str, servers: dict[str, str]) -> _Fault | None:
    for short in _SERVER.findall(matcher) if "mcp__plugin_" not in matcher else ():
        if short in servers:
            return _Fault("lacks the prefix of a plugin's own MCP tools", meant=matcher.replace(short, servers[short]))
    if _PLAIN_LIST.fullmatch(matcher):
        return _list_fault(matcher)
    if "mcp" in matcher or _may_match(matcher, TOOLS):
        return None
    if _may_match(matcher, TOOLS, re.IGNORECASE):
        return _Fault(
            "matches a tool's name only if letter case is ignored", "Use the tool's exact name, such as `Bash`."
        )
    if rule := re.fullmatch(r"(\w+)\(.*\)", matcher):
        return _Fault("is a permission rule", f"Match `{rule[1]}`, and put the rule in the handler's `if`.")
    if _ABOUT_THE_INPUT.search(matcher) or _may_match(matcher, TOOLS) is None:
        return _Fault(
            "does not match the name of any tool",
            "Match the tool, and test its input in the handler's `if` or its command.",
        )
    return None


def _list_fault(matcher: str) -> _Fault | None:
    """A name that resembles no known tool may belong to a newer one, or to another host."""
    names = _listed(matcher)
    if any(name in TOOLS or re.match(r"mcp__.+__.", name) for name in names):
        return _miscased_part(names)
    if server := next((name for name in names if name.startswith("mcp__")), None):
        return _Fault("names a server, not its tools", meant=matcher.replace(server, f"{server.rstrip('_')}__.*"))
    meant = [tool_like(word) for word in re.findall(r"[\w-]+", matcher) if word != "LS"]
    return _Fault("is not the exact name of a tool", meant="|".join(meant)) if meant and all(meant) else None


def _miscased_part(names: list[str]) -> _Fault | None:
    """A second spelling of a tool that is also spelled right is there for another host."""
    lost = {name: tool for name in names if (tool := tool_spelled(name)) and tool not in names}
    if not lost:
        return None
    harm = Harm(f"silently never runs the hook for {code_series(lost.values(), 'or')}", "warning")
    meant = "|".join(lost.get(name, name) for name in names)
    return _Fault("has a name in the wrong letter case", meant=meant, harm=harm)


def _listed(matcher: str) -> list[str]:
    return [name.strip() for name in re.split(r"[|,]", matcher)]


def _may_match(pattern: str, names: Iterable[str], flags: int = 0) -> bool | None:
    """None if the pattern is invalid. One that could be very slow, or is JavaScript's own, is assumed to match."""
    if len(pattern) > 300 or re.search(r"\)[*+{]|\(\?<|\\[pk]", pattern) or len(re.findall(r"[*+?{]", pattern)) > 6:
        return not re.fullmatch(r"\w+\([^|]*\)", pattern)
    try:
        with warnings.catch_warnings(action="ignore"):
            compiled = re.compile(pattern, flags)
    except (re.error, OverflowError):
        return None
    return None if pattern.startswith("(?i") else any(map(compiled.search, names))
