import re
from collections.abc import Iterator

from skilllint.api import Context, Edit, Finding, Fix, Span, Subject, rule
from skilllint.api.claude import ToolRule, tool_rules
from skilllint.api.hosts import CLAUDE, TOOL_KEYS, TOOLS
from skilllint.api.text import typo_of

_PATHLESS = {"Write": "Edit", "MultiEdit": "Edit", "NotebookEdit": "Edit", "Glob": "Read"}
_BY_LOWER_CASE = {tool.lower(): tool for tool in TOOLS}


@rule("warning", fixable=True)
def tool_pattern(skill: Subject, context: Context) -> Iterator[Finding]:
    """A rule in `allowed-tools` or `disallowed-tools` covers more or less than it appears to.

    `Bash (git *)`, with a space, is every command. `bash`, `Raed`, `*`, `Bash(a *, b *)` and an open
    parenthesis match nothing, and a path on `Write` or `Glob` is never consulted.

    Before:

        ---
        allowed-tools: Read, Bash (git log *)
        ---

    After:

        ---
        allowed-tools: Read, Bash(git log *)
        ---
    """
    for key in TOOL_KEYS if skill.for_claude else ():
        rules = tool_rules(skill.frontmatter, key)
        for previous, current in zip([None, *rules], rules, strict=False):
            if previous and not current.tool and previous.tool in TOOLS and previous.pattern is None:
                span, safe = Span(previous.span.start, current.span.end), True
                old, new = f"{previous.text} {current.text}", previous.text + current.text
                problem = f"has a space, so Claude Code reads it as all of `{previous.tool}`"
            elif fault := _fault(current):
                span, old, (problem, new, safe) = current.span, current.text, fault
                if new in (each.text for each in rules):
                    continue  # the rule that was meant is there as well
            else:
                continue
            exact = " ".join(skill.document[span].split()) == old
            fix = Fix(f"Change it to `{new}`", (Edit(skill.entry, span, new),), safe) if new and exact else None
            yield Finding(skill.entry, span, f"`{old}` {problem}.", f"Write `{new}`." if new else None, fix, (CLAUDE,))


def _fault(rule: ToolRule) -> tuple[str, str, bool] | None:
    """What is wrong, the rule that was meant, and whether that is certain."""
    tool, pattern, nothing = rule.tool, rule.pattern, "matches nothing in Claude Code"
    if tool == "*":
        return f"{nothing}, which needs each tool named", "", False
    if tool not in TOOLS and (known := _BY_LOWER_CASE.get(tool.lower())):
        return f"{nothing}, where letter case counts", known + rule.text[len(tool) :], False
    if tool not in TOOLS and (known := _misspelled(tool)):
        return f"{nothing}, which has no tool `{tool}`", known + rule.text[len(tool) :], False
    if pattern is None:
        return None
    if rule.text.count("(") > rule.text.count(")"):
        return f"is never closed, so it {nothing}", "" if "," in pattern else f"{rule.text})", False
    if tool == "Bash" and re.search(r"\*\s*,", pattern):
        return (
            f"is one pattern and not a list, so it {nothing}",
            " ".join(f"Bash({part.strip()})" for part in pattern.split(",")),
            False,
        )
    if tool == "Bash" and ":*" in pattern[:-2]:
        return f"{nothing}, where `:*` works only at the end", rule.text.replace(":*", " *"), False
    if tool in _PATHLESS and pattern not in ("", "*"):
        return (
            f"has a path, which Claude Code consults only on `{_PATHLESS[tool]}`",
            f"{_PATHLESS[tool]}({pattern})",
            False,
        )
    return None


def _misspelled(tool: str) -> str | None:
    """The built-in tool within a slip of `tool`. MCP tools and most other hosts' have a small initial or a `_`."""
    if len(tool) < 4 or not (tool.isalpha() and tool[0].isupper()):  # `LS` is no slip for `LSP`
        return None
    match = typo_of(tool.lower(), [name for name in _BY_LOWER_CASE if name[0] == tool[0].lower()])
    return _BY_LOWER_CASE[match] if match else None
