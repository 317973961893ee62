import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.hosts.claude_syntax import tool_rules
from skilllint.model.wording import code_series


@rule("warning", default=False, options={"words": ["review", "reviewer", "audit"]})
def writable_review(skill: Subject, context: Context) -> Iterator[Finding]:
    """A skill that reviews is able to edit.

    `allowed-tools` only approves tools, and restricts none. It takes `disallowed-tools` to make a skill
    read-only. A review skill is one whose name has one of `words`.

    Before:

        ==> plan-review/SKILL.md <==
        ---
        allowed-tools: Read, Grep
        ---

    After:

        ==> plan-review/SKILL.md <==
        ---
        allowed-tools: Read, Grep
        disallowed-tools: Write, Edit
        ---
    """
    frontmatter = skill.frontmatter
    if frontmatter.parsed and set(re.split("[-_:]", skill.id)) & set(context.options["words"]):
        blocked = {tool.text for tool in tool_rules(frontmatter, "disallowed-tools")}
        if open_tools := [tool for tool in ("Write", "Edit") if tool not in blocked]:
            field = frontmatter.by_key.get("allowed-tools") or frontmatter.by_key.get("name")
            message = f"This review skill can use {code_series(open_tools)}."
            yield Finding(skill.entry, field and field.key_span, message, "List them under `disallowed-tools`.")
