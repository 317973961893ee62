import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Span, Subject, rule
from skilllint.fixers.text import replace_text
from skilllint.hosts.claude_code import PATHLESS_TOOLS, TOOLS
from skilllint.hosts.claude_syntax import ToolRule, tool_rules
from skilllint.hosts.keys import TOOL_KEYS
from skilllint.hosts.known import CLAUDE
from skilllint.rules._audience import only_for_claude, runs_in_claude
from skilllint.rules._tool_names import tool_like, tool_spelled

_NOTHING = "matches nothing in Claude Code"


@rule("warning", fixable=True, on=("skill", "command"))
def tool_pattern(skill: Subject, context: Context) -> Iterator[Finding]:
    """A rule in `allowed-tools` or `disallowed-tools` covers more or less than it appears to.

    `Bash (git *)`, with a space, covers every command. `bash`, `Raed`, `*`, `Bash(a *, b *)`,
    `Bash(which:jq)` and an open parenthesis match nothing, and a path on `Write` or `Glob` is never consulted.

    The only safe fix is to remove the space before a pattern that has a `*`. Such a pattern cannot be a remark, and
    the rule then covers no more than it says. Every other fix would grant something.

    Before:

        ---
        allowed-tools: Read, Bash (git log *)
        ---

    After:

        ---
        allowed-tools: Read, Bash(git log *)
        ---
    """
    for key in TOOL_KEYS:
        rules = tool_rules(skill.frontmatter, key)
        if not rules or not runs_in_claude(skill, context):
            continue
        written = {each.text for each in rules}
        for previous, current in zip([None, *rules], rules, strict=False):
            span, old, safe = current.span, current.text, False
            if previous and not current.tool and previous.tool in TOOLS and previous.pattern is None:
                span, safe = Span(previous.span.start, span.end), "*" in old
                if not safe and previous.tool != "Bash" and "/" not in old:
                    continue  # a remark, as in `Read (for the notes)`
                old, new = f"{previous.text} {old}", previous.text + old
                problem = f"has a space, so Claude Code reads it as all of `{previous.tool}`"
            elif (fault := _unknown_tool(current) or _bad_pattern(current)) and fault[1] not in written:
                problem, new = fault
            else:
                continue
            finding = Finding(
                skill.entry, span, f"`{old}` {problem}.", f"Write `{new}`." if new else None, hosts=(CLAUDE,)
            )
            is_anothers = current.tool.islower() and tool_spelled(current.tool)  # as other hosts spell their tools
            if is_anothers and not only_for_claude(skill):
                yield finding._replace(severity="info")
            elif new and " ".join(skill.document[span].split()) == old:
                yield finding._replace(fix=replace_text(skill.document, span, new, safe))
            else:
                yield finding


def _unknown_tool(rule: ToolRule) -> tuple[str, str] | None:
    """What is wrong, and the rule that was meant."""
    tool, rest = rule.tool, rule.text[len(rule.tool) :]
    if tool == "*":
        return f"{_NOTHING}, which needs each tool named", ""
    if tool not in TOOLS and (known := tool_spelled(tool)):
        return f"{_NOTHING}, where letter case counts", known + rest
    if tool not in TOOLS and (known := _misspelled(tool)):
        return f"{_NOTHING}, which has no tool `{tool}`", known + rest
    return None


def _bad_pattern(rule: ToolRule) -> tuple[str, str] | None:
    tool, pattern = rule.tool, rule.pattern
    if pattern is None:
        return None
    if rule.text.count("(") > rule.text.count(")"):
        return f"is never closed, so it {_NOTHING}", "" if "," in pattern else f"{rule.text})"
    if pattern == "*:*" and tool in ("Bash", "Edit", "Write"):
        return f"{_NOTHING}, where the tool's name alone covers every use", tool
    if (covering := PATHLESS_TOOLS.get(tool)) and pattern not in ("", "*", "*:*"):
        return f"has a path, which Claude Code consults only on `{covering}`", f"{covering}({pattern})"
    if tool != "Bash":
        return None
    if re.search(r"\*\s*,", pattern):
        meant = " ".join(f"Bash({part.strip()})" for part in pattern.split(","))
        return f"is one pattern and not a list, so it {_NOTHING}", meant
    if ":*" in pattern[:-2]:
        as_a_list = " ".join(f"Bash({part.strip()}:*)" for part in pattern.split(":*")[:-1])
        meant = as_a_list if pattern.endswith(":*") else rule.text.replace(":*", " *")
        return f"{_NOTHING}, where `:*` works only at the end", meant
    if re.match(r"[a-z][a-z\d-]*:[\w-]", pattern):
        return f"{_NOTHING}, where a space follows the program's name", rule.text.replace(":", " ", 1)
    return None


def _misspelled(tool: str) -> str:
    """MCP tools, and most of other hosts', have a small initial or a `_`."""
    meant = tool_like(tool) if tool.isalpha() else ""
    return meant if meant[:1] == tool[:1] else ""
