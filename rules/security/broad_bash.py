import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.hosts.claude_syntax import tool_rules

_DO_ANYTHING = [
    "git",
    "gh",
    "bash",
    "sh",
    "python",
    "python3",
    "node",
    "npm",
    "npx",
    "uv",
    "docker",
    "sudo",
    "rm",
    "curl",
]


@rule("warning", default=False, options={"programs": _DO_ANYTHING})
def broad_bash(skill: Subject, context: Context) -> Iterator[Finding]:
    """`allowed-tools` approves every command, or every use of a program that can do anything.

    The user is then not asked before `git push --force` either. `programs` lists those programs.

    Before:

        ---
        allowed-tools: Bash(git *)
        ---

    After:

        ---
        allowed-tools: Bash(git log *)
        ---
    """
    for tool in tool_rules(skill.frontmatter, "allowed-tools"):
        program = re.sub(r"[ :]?\*$", "", tool.pattern or "*")
        if tool.tool == "Bash" and (
            not program or (program in context.options["programs"] and program != tool.pattern)
        ):
            scope = f"every use of `{program}`" if program else "every command"
            yield Finding(
                skill.entry, tool.span, f"`{tool.text}` approves {scope}.", "Name the commands that it needs."
            )
