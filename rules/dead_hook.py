import re
import warnings
from collections.abc import Iterator, Sequence

from skilllint.api import Context, Finding, Subject, rule
from skilllint.api.components import Harm, playing, standing
from skilllint.api.hosts import TOOLS
from skilllint.api.text import code_series, shorten, typo_of
from skilllint.rules._components import WITH_HOOKS, change, for_targets, harmed, own_servers

_NEVER_RUNS = Harm("silently never runs the hook")
_SERVER = r"mcp__[^|]+?(?=__|\.\*|$)"
_PLAIN_LIST = r"[\w|, -]+"


@rule("error", fixable=True, on=WITH_HOOKS)
@for_targets
def dead_hook(subject: Subject, context: Context) -> Iterator[Finding]:
    """A hook is well formed, but can never run.

    A matcher is a list of exact names, or else a regular expression, and is compared with the tool's
    name alone: `Bash(git *)` belongs in the handler's `if`. A plugin's own MCP tools are named
    `mcp__plugin_PLUGIN_SERVER__TOOL`. `if` works only on events about a tool.

    Before:

        ==> /.claude/settings.json <==
        {"hooks": {"PreToolUse": [{"matcher": "bash", "hooks": [{"type": "command", "command": "audit"}]}]}}

    After:

        ==> /.claude/settings.json <==
        {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "audit"}]}]}}
    """
    groups = playing("group", subject, context.catalog)
    if not groups:
        return
    from skilllint.api.formats import EVENTS_WITHOUT_MODEL, MATCHED_WORDS, TOOL_EVENTS

    stands = standing(subject, context.catalog)
    servers = (
        own_servers(context.catalog, stands.folder) if stands.home == "plugin" or subject.kind == "manifest" else {}
    )
    for _, group in groups:
        matcher, event = group.value.get("matcher"), group.key
        if not matcher or matcher.text in ("", "*"):
            continue
        if event in TOOL_EVENTS:
            fault = _tool_fault(matcher.text, servers)
        else:
            fault = _word_fault(matcher.text, MATCHED_WORDS[event]) if event in MATCHED_WORDS else None
        if fault:
            problem, advice, meant = fault
            is_plain = subject.document[matcher.span] == matcher.style + matcher.text + matcher.style
            fix = (
                change(subject.document, matcher.span, matcher.style + meant + matcher.style)
                if meant and is_plain
                else None
            )
            cause = f"The matcher `{shorten(matcher.text)}` {problem}"
            yield harmed(subject.entry, matcher.span, cause, _NEVER_RUNS, f"Write `{meant}`." if meant else advice, fix)
    for _, handler in playing("handler", subject, context.catalog):
        event, kind = handler.holder.key if handler.holder else "", handler.value.get("type")
        if (condition := handler.value.get("if")) and condition.text and event not in TOOL_EVENTS:
            cause = f"`if` tests a tool call, and {event} has none"
            yield harmed(subject.entry, condition.span, cause, _NEVER_RUNS, "Remove it, and test in the command.")
        if kind and kind.text in ("prompt", "agent") and event in EVENTS_WITHOUT_MODEL:
            cause, harm = f"A `{kind.text}` hook is set on {event}", Harm("refuses to run it")
            yield harmed(subject.entry, kind.span, cause, harm, "Use a `command` hook that prints the text.")


def _word_fault(matcher: str, words: Sequence[str]) -> tuple[str, str, str] | None:
    """What is wrong, the advice, and the matcher that was meant. Only lists are judged."""
    if not re.fullmatch(_PLAIN_LIST, matcher) or not set(words).isdisjoint(_listed(matcher)):
        return None
    meant = next((word for word in words if word.startswith(matcher.lower())), "")
    return f"is none of {code_series(words, 'or')}", "Use one of those, or remove it.", meant


def _tool_fault(matcher: str, servers: dict[str, str]) -> tuple[str, str, str] | None:
    for short in re.findall(_SERVER, matcher) if "mcp__plugin_" not in matcher else ():
        if short in servers:
            return "lacks the prefix of a plugin's own MCP tools", "", matcher.replace(short, servers[short])
    if re.fullmatch(_PLAIN_LIST, matcher):
        return _list_fault(matcher)
    if "mcp" in matcher or _may_match(matcher):
        return None
    if _may_match(matcher, re.IGNORECASE):
        return "fits a tool's name only if letter case is ignored", "Spell it as the tool is, such as `Bash`.", ""
    if rule := re.fullmatch(r"(\w+)\(.*\)", matcher):
        return "is a permission rule", f"Match `{rule[1]}`, and put the rule in the handler's `if`.", ""
    if re.search(r"^\*|==|&&|\bmatches\b|[/:]|\\?\.[a-z]{1,4}\$?$", matcher) or _may_match(matcher) is None:
        return "fits no tool's name", "Match the tool, and test its input in the handler's `if` or its command.", ""
    return None


def _list_fault(matcher: str) -> tuple[str, str, str] | None:
    """A name that is like no tool's may be a newer one, or another host's."""
    names = _listed(matcher)
    if any(name in TOOLS or re.match(r"mcp__.+__.", name) for name in names):
        return None
    if server := next((name for name in names if name.startswith("mcp__")), None):
        return "names a server, not its tools", "", matcher.replace(server, f"{server.rstrip('_')}__.*")
    by_letters = {tool.lower(): tool for tool in TOOLS}
    words = [word.lower() for word in re.findall(r"[\w-]+", matcher) if word != "LS"]  # no slip for `LSP`
    meant = [by_letters.get(typo_of(word, by_letters) or "", "") for word in words]
    return ("is no tool's exact name", "", "|".join(meant)) if meant and all(meant) else None


def _listed(matcher: str) -> list[str]:
    return [name.strip() for name in re.split(r"[|,]", matcher)]


def _may_match(pattern: str, flags: int = 0) -> bool | None:
    """None if it is no regular expression. One that might run away, or that only JavaScript reads, gets the doubt."""
    if len(pattern) > 300 or re.search(r"\)[*+{]|\(\?<|\\[pk]", pattern) or len(re.findall(r"[*+?{]", pattern)) > 6:
        return not re.fullmatch(r"\w+\([^|]*\)", pattern)
    try:
        with warnings.catch_warnings(action="ignore"):
            compiled = re.compile(pattern, flags)
    except (re.error, OverflowError):
        return None
    return None if pattern.startswith("(?i") else any(map(compiled.search, TOOLS))
