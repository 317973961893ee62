import re
from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Subject, derived, rule
from skilllint.hosts.claude_code import KNOWN_VARIABLES, PLUGIN_VARIABLES, UNCHECKABLE_FORMS, VARIABLES
from skilllint.hosts.claude_settings import HostSettings
from skilllint.hosts.claude_syntax import is_accidental, load_commands, tool_rules
from skilllint.hosts.known import CLAUDE
from skilllint.model.wording import shorten
from skilllint.parse.shell import Construct, Feature, ParsedShell, parse_shell
from skilllint.parse.shell_syntax import certain_syntax_error
from skilllint.rules._audience import runs_in_claude
from skilllint.rules.body._permissions import BashRules, only_reads

_USE_A_SCRIPT = "Move it into a script, and allow that script."


@rule("error", on=("skill", "command"))
def refused_command(skill: Subject, context: Context) -> Iterator[Finding]:
    """A load-time command will be refused, or cannot be parsed or found, which aborts the whole skill.

    Each part of the command needs a rule in `allowed-tools` or in the project's settings, unless that part only
    reads. `$(...)`, variables, groups, output to a file and `find -exec` need plain `Bash`, and an `ask` or `deny`
    rule overrides every approval. The command runs in the user's working directory, so a relative path does not
    find a bundled script. Skills with `shell: powershell` are not checked.

    A syntax error is reported only where it is certain: an unclosed quote, bracket, `if` or loop, an operator with no
    command beside it, or a redirection with no file, which is what a `<placeholder>` is. No shell is run to find out.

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
    commands = load_commands(skill.document) if skill.frontmatter.parsed else []
    if not commands or not runs_in_claude(skill, context) or skill.frontmatter.text("shell") == "powershell":
        return
    settings = context.catalog.host_settings(skill)
    own = [each.text for each in tool_rules(skill.frontmatter, "allowed-tools")]
    allowed = BashRules(own, _listed_under(context.catalog, settings, "allow"))
    barred = _listed_under(context.catalog, settings, "ask", "deny")
    for command in commands:
        if is_accidental(skill.document, command):
            continue
        script, problem = parse_shell(command.command), _unparsable(command.command)
        if script and not problem:
            problem = _lost_script(script, skill) or _barred(script, barred)
        if script and not problem and not allowed.cover_whole(command.command):
            problem = _uncheckable(script, skill) or _uncovered(script, allowed)
        if problem:
            message = f"Claude Code {problem[0]}, and then aborts the skill."
            yield Finding(skill.entry, command.span, message, problem[1], hosts=(CLAUDE,))


@derived
def _listed_under(catalog: Catalog, settings: HostSettings, *verdicts: str) -> BashRules:
    return BashRules(text for verdict in verdicts for text in settings.permissions(verdict))


def _unparsable(command: str) -> tuple[str, str] | None:
    if error := certain_syntax_error(command.strip()):
        return (
            f"runs a command that bash cannot parse, since {error}",
            "Correct it, or remove the `!` if it is a sample.",
        )
    return None


def _lost_script(script: ParsedShell, skill: Subject) -> tuple[str, str] | None:
    repository = skill.place.repository
    for word in (word for words in script.commands for word in words[:2] if "/" in word):
        path = word.removeprefix("./")
        if path in skill.contents and not (repository and skill.tree.exists(f"{repository}/{path}")):
            return f"looks for `{word}` in the working directory", f"Write `${{CLAUDE_SKILL_DIR}}/{path}`."
    return None


def _barred(script: ParsedShell, barred: BashRules) -> tuple[str, str] | None:
    for words in filter(barred.cover, script.commands):
        problem = f"refuses `{_program(words)}`, which the settings list under `ask` or `deny`"
        return problem, "Have the agent run it, after the skill has loaded."
    return None


def _uncheckable(script: ParsedShell, skill: Subject) -> tuple[str, str] | None:
    for construct in script.constructs:
        if not _is_tolerated(construct, script, skill):
            return f"refuses `{shorten(construct.text, 40)}` in a load-time command", _USE_A_SCRIPT
    if any(re.fullmatch(UNCHECKABLE_FORMS, " ".join(words), re.S) for words in script.commands):
        return "refuses a `find` that runs or deletes something, even under `Bash(find *)`", _USE_A_SCRIPT
    return None


def _is_tolerated(construct: Construct, script: ParsedShell, skill: Subject) -> bool:
    if construct.feature is not Feature.VARIABLE:
        return construct.feature is Feature.SUBSTITUTION and construct.embedded
    name = construct.text.strip("${}")
    if construct.embedded and (name in KNOWN_VARIABLES or name in script.assigned):
        return True
    if construct.text.startswith("${"):
        return name in VARIABLES + PLUGIN_VARIABLES
    declared = skill.frontmatter.get("arguments")
    return name.isdigit() or name in ("HOME", "ARGUMENTS", *re.findall(r"\w+", str(declared and declared.plain())))


def _uncovered(script: ParsedShell, allowed: BashRules) -> tuple[str, str] | None:
    for words in script.commands:
        if not only_reads(words) and not allowed.cover(words):
            program = _program(words)
            return (
                f"refuses `{program}`, which `allowed-tools` does not cover",
                f"Add `Bash({program} *)` to `allowed-tools`.",
            )
    return None


def _program(words: list[str]) -> str:
    """The words that a rule must start with: any assignments, the binary, and perhaps its subcommand."""
    at = next((index for index, word in enumerate(words) if not re.match(r"\w+=", word)), 0)
    return " ".join(words[: at + (2 if words[at] in ("git", "gh", "npm") else 1)])
