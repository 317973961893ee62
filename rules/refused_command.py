import re
from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Subject, rule
from skilllint.api.claude import ToolRule, is_accidental, load_commands, parse_tool_rules, simple_commands, tool_rules
from skilllint.api.hosts import CLAUDE, PLUGIN_VARIABLES, READ_ONLY_COMMANDS, READ_ONLY_GIT, VARIABLES


@rule("error")
def refused_command(skill: Subject, context: Context) -> Iterator[Finding]:
    """A load-time command will be refused or cannot be found, which aborts the whole skill.

    Each part of the command needs a rule in `allowed-tools` or in the project's settings, unless it
    only reads. `$(...)` and environment variables need plain `Bash`. The command runs in the user's
    working directory, so a relative path does not find a bundled script.

    Before:

        ---
        allowed-tools: Read
        ---
        Open requests: !`gh pr list`

    After:

        ---
        allowed-tools: Read, Bash(gh pr list *)
        ---
        Open requests: !`gh pr list`
    """
    for command in load_commands(skill.document) if skill.for_claude and skill.frontmatter.parsed else ():
        if not is_accidental(skill.document, command) and (
            problem := _problem(command.command, skill, context.catalog)
        ):
            message = f"Claude Code {problem[0]}, and then aborts the skill."
            yield Finding(skill.entry, command.span, message, problem[1], hosts=(CLAUDE,))


def _problem(command: str, skill: Subject, catalog: Catalog) -> tuple[str, str] | None:
    parts = simple_commands(command)
    for word in (word for part in parts for word in part[:2] if "/" in word):
        path = word.removeprefix("./")
        if path in skill.contents and not (
            skill.place.repository and skill.tree.exists(f"{skill.place.repository}/{path}")
        ):
            return f"looks for `{word}` in the working directory", f"Write `${{CLAUDE_SKILL_DIR}}/{path}`."
    rules = [
        rule
        for rule in (*tool_rules(skill.frontmatter, "allowed-tools"), *_standing_rules(skill, catalog))
        if rule.tool == "Bash"
    ]
    if any(rule.pattern in (None, "*", command.strip()) for rule in rules):
        return None
    unquoted = re.sub(r"'[^']*'", "", command)
    if "$(" in unquoted:
        return "refuses `$(...)` in a load-time command", "Move it into a script, and allow that script."
    replaced = {
        "HOME",
        "ARGUMENTS",
        *re.findall(r"\w+", str((value := skill.frontmatter.get("arguments")) and value.plain())),
    }
    for match in re.finditer(r"\$(?:\{([A-Za-z_]\w*)(\})?|([A-Za-z_]\w*))", unquoted):
        if (match[1] or match[3]) not in replaced and not (match[2] and match[1] in VARIABLES + PLUGIN_VARIABLES):
            return (
                f"refuses the variable `{match[0]}` in a load-time command",
                "Read it in a script, and allow that script.",
            )
    for part in parts:
        if not _only_reads(part) and not any(rule.allows(" ".join(part)) for rule in _unquoted(rules)):
            program = _program(part)
            return (
                f"refuses `{program}`, which `allowed-tools` does not cover",
                f"Add `Bash({program} *)` to `allowed-tools`.",
            )
    return None


def _program(words: list[str]) -> str:
    """The words that a rule must start with: any assignments, the binary, and perhaps its subcommand."""
    at = next((index for index, word in enumerate(words) if not re.match(r"\w+=", word)), 0)
    return " ".join(words[: at + (2 if words[at] in ("git", "gh", "npm") else 1)])


def _unquoted(rules: list[ToolRule]) -> list[ToolRule]:
    return [rule._replace(pattern=re.sub("[\"']", "", rule.pattern or "")) for rule in rules]


def _only_reads(words: list[str]) -> bool:
    if words[0] == "git":
        return any(word in READ_ONLY_GIT for word in words[1:4]) or "--get" in words
    return words[0] in READ_ONLY_COMMANDS or words[1:] == ["--version"]


def _standing_rules(skill: Subject, catalog: Catalog) -> Iterator[ToolRule]:
    for text in catalog.host_settings(skill).permissions("allow"):
        yield from parse_tool_rules(text)
