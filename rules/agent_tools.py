import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.api.claude import ToolRule, tool_rules
from skilllint.api.components import Harm, claude_fields, standing
from skilllint.api.hosts import TOOLS
from skilllint.api.text import code_series, typo_of
from skilllint.rules._components import change, for_targets, harmed, own_servers

_BY_LETTERS = {tool.lower(): tool for tool in TOOLS}


@rule("warning", fixable=True, on=("agent",))
@for_targets
def agent_tools(agent: Subject, context: Context) -> Iterator[Finding]:
    """An agent's `tools` or `disallowedTools` gives it less, or more, than it appears to.

    Claude Code silently drops a name that it does not know, and refuses to start the agent if none is
    left. A pattern such as `Bash(git log:*)` confines nothing: the agent gets all of Bash.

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
    stands, fields = standing(agent, context.catalog), claude_fields(agent)
    if stands.home == "extension":
        return
    from skilllint.api.formats import RETIRED_TOOLS

    servers = own_servers(context.catalog, stands.folder) if stands.home == "plugin" else {}
    tools, granted = fields.get("tools"), tool_rules(fields, "tools")
    if tools and (tools.text or tools.items) and agent.document[tools.span] != fields.raw(tools.span):
        return  # Claude Code repairs the value in its own way
    if (
        tools
        and tools.kind in ("text", "list")
        and not granted
        and not re.search(r"(?i)\b(no|without|not use( any)?) tools?\b", agent.document.text)
    ):
        harm = Harm("starts the agent with no tools", "warning")
        yield harmed(agent.entry, tools.span, "`tools` is empty", harm, "To give it every tool, remove the key.")
    unknown = [each for each in granted if not _is_known(each) or each.tool in RETIRED_TOOLS]
    if tools and granted and len(unknown) == len(granted) and not any(_meant(each, servers) for each in granted):
        cause = f"`tools` has only unknown names, such as {code_series(each.text for each in granted[:2])}"
        advice = "Use Claude Code's names, such as `Read, Grep, Bash`, or remove the key to give it every tool."
        yield harmed(agent.entry, tools.span, cause, Harm("lists the agent, but refuses to start it"), advice)
        return
    for key, rules in (("tools", granted), ("disallowedTools", tool_rules(fields, "disallowedTools"))):
        harm = Harm(f"silently {'starts the agent without' if key == 'tools' else 'lets the agent keep'} it", "warning")
        names = {each.tool for each in rules}
        for each in rules:
            meant = "" if each.tool in RETIRED_TOOLS else _meant(each, servers)
            if meant and meant not in names:
                is_exact = agent.document[each.span] == each.text
                fix = change(agent.document, each.span, meant + each.text[len(each.tool) :]) if is_exact else None
                yield harmed(agent.entry, each.span, f"`{each.tool}` is no tool's name", harm, f"Write `{meant}`.", fix)
    confined = [each for each in granted if each.tool == "Bash" and each.pattern not in (None, "*", "*:*")]
    if confined and not any(each.text == "Bash" for each in granted):
        harm = Harm("gives the agent all of Bash", "warning")
        advice = "Write `Bash`, and confine it with permission rules or a PreToolUse hook."
        yield harmed(agent.entry, confined[0].span, f"`{confined[0].text}` has a pattern", harm, advice)


def _is_known(tool: ToolRule) -> bool:
    return tool.tool in TOOLS or tool.tool == "*" or tool.tool.startswith("mcp__")


def _meant(tool: ToolRule, servers: dict[str, str]) -> str:
    for short, full in servers.items():
        if tool.tool == short or tool.tool.startswith(f"{short}__"):
            return full + tool.tool.removeprefix(short)
    if _is_known(tool) or len(tool.tool) < 4:
        return ""
    return _BY_LETTERS.get(typo_of(tool.tool.lower().replace("_", ""), _BY_LETTERS) or "", "")
