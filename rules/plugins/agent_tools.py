import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Span, Subject, rule
from skilllint.catalog.components import classify, claude_fields
from skilllint.fixers.text import replace_text
from skilllint.hosts.claude_code import TOOLS
from skilllint.hosts.claude_syntax import ToolRule, tool_rules
from skilllint.hosts.harms import Harm
from skilllint.model.wording import code_series
from skilllint.rules._host_findings import for_targets, host_finding, not_for_other_hosts
from skilllint.rules._tool_names import own_servers, tool_like


@rule("warning", fixable=True, on=("agent",))
@for_targets
@not_for_other_hosts
def agent_tools(agent: Subject, context: Context) -> Iterator[Finding]:
    """An agent's `tools` or `disallowedTools` gives it less, or more, than it appears to.

    Claude Code silently drops a name that it does not know, and refuses to start the agent if none is
    left. A pattern such as `Bash(git log:*)` restricts nothing: the agent gets all of Bash.

    Before:

        ==> /.claude/agents/auditor.md <==
        ---
        tools: Read, Gerp
        ---

    After:

        ==> /.claude/agents/auditor.md <==
        ---
        tools: Read, Grep
        ---
    """
    location, fields = classify(agent, context.catalog), claude_fields(agent)
    tools = fields.get("tools")
    if tools and agent.document[tools.span] != fields.raw(tools.span):
        return  # Claude Code repairs the value in its own way
    servers = own_servers(context.catalog, location.folder) if location.home == "plugin" else {}
    granted, denied = tool_rules(fields, "tools"), tool_rules(fields, "disallowedTools")
    if tools and tools.kind in ("text", "list") and (finding := _toolless(agent, tools.span, granted, servers)):
        yield finding
    else:
        yield from _typos(agent, granted, servers, "silently starts the agent without it")
        yield from _patterns(agent, granted, "gives the agent all of Bash")
    yield from _typos(agent, denied, servers, "silently lets the agent keep it")
    yield from _patterns(agent, denied, "takes all of Bash from the agent")


def _toolless(agent: Subject, span: Span, granted: list[ToolRule], servers: dict[str, str]) -> Finding | None:
    if not granted and not re.search(r"(?i)\b(no|without|not use( any)?) tools?\b", agent.document.text):
        harm = Harm("starts the agent with no tools", "warning")
        return host_finding(agent.entry, span, "`tools` is empty", harm, "To give it every tool, remove the key.")
    if granted and not any(_is_known(each) or _meant(each, servers) for each in granted):
        cause = f"`tools` has only unknown names, such as {code_series(each.text for each in granted[:2])}"
        advice = "Use Claude Code's names, such as `Read, Grep, Bash`, or remove the key to give it every tool."
        return host_finding(agent.entry, span, cause, Harm("lists the agent, but refuses to start it"), advice)
    return None


def _typos(agent: Subject, rules: list[ToolRule], servers: dict[str, str], effect: str) -> Iterator[Finding]:
    """A name that resembles no known tool may belong to a newer one, so only typos are reported."""
    names, harm = {each.tool for each in rules}, Harm(effect, "warning")
    for each in rules:
        if (meant := _meant(each, servers)) and meant not in names:
            is_exact = agent.document[each.span] == each.text
            fix = replace_text(agent.document, each.span, meant + each.text[len(each.tool) :]) if is_exact else None
            yield host_finding(
                agent.entry, each.span, f"There is no tool named `{each.tool}`", harm, f"Write `{meant}`.", fix
            )


def _patterns(agent: Subject, rules: list[ToolRule], effect: str) -> Iterator[Finding]:
    shells = [each for each in rules if each.tool == "Bash"]
    if shells and all(each.pattern not in (None, "*", "*:*") for each in shells):
        cause, advice = f"`{shells[0].text}` has a pattern", "Restrict Bash with permission rules or a PreToolUse hook."
        yield host_finding(agent.entry, shells[0].span, cause, Harm(effect, "warning"), advice)


def _is_known(tool: ToolRule) -> bool:
    from skilllint.hosts.formats.pages import RETIRED_TOOLS

    return (tool.tool in TOOLS and tool.tool not in RETIRED_TOOLS) or tool.tool == "*" or tool.tool.startswith("mcp__")


def _meant(tool: ToolRule, servers: dict[str, str]) -> str:
    for short, full in servers.items():
        if tool.tool == short or tool.tool.startswith(f"{short}__"):
            return full + tool.tool.removeprefix(short)
    return "" if tool.tool in TOOLS or _is_known(tool) else tool_like(tool.tool.replace("_", ""))
