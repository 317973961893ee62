import re
from collections.abc import Iterator

from skilllint.api import Context, Document, Edit, Finding, Fix, Span, Subject, derived, rule
from skilllint.hosts.claude_code import MEANT_VARIABLES, PLUGIN_VARIABLES, VARIABLES
from skilllint.hosts.known import CLAUDE, HOSTS, titles
from skilllint.model.regex import regex
from skilllint.references.mention import SHELL_LANGUAGES
from skilllint.rules._audience import runs_in_claude
from skilllint.rules._host_findings import not_for_other_hosts

_VARIABLE = regex(r"\$(?<!\\\$)(\{)?(CLAUDE_(?:SKILL|PROJECT|PLUGIN)_[A-Z]+|ARGUMENTS(?=\}))\b(?(1)\})")
_BASE_DIR = regex(r"\{(?<!\$\{)baseDir\}")


@rule("warning", fixable=True, on=("skill", "command"))
@not_for_other_hosts
def unset_variable(skill: Subject, context: Context) -> Iterator[Finding]:
    """A path or an argument uses a variable that no host fills in.

    Claude Code replaces `${CLAUDE_SKILL_DIR}` and `${CLAUDE_PROJECT_DIR}`, with the braces, and
    `${CLAUDE_PLUGIN_ROOT}` in plugins. Anything else stays as text, and is empty in the shell.
    The other hosts replace nothing. `{baseDir}` is an info, since a model can tell what it stands for.

    Adding the braces is safe in a skill for Claude Code alone, as a shell reads both spellings alike.
    There is no fix if the page also has a check such as `${CLAUDE_SKILL_DIR:-}`, which would still find nothing.

    Before:

        Run `sh $CLAUDE_SKILL_DIR/total.sh`.

    After:

        Run `sh ${CLAUDE_SKILL_DIR}/total.sh`.
    """
    for span, name in _variables(skill.document):
        is_used = runs_in_claude(skill, context) if name == "ARGUMENTS" else _is_used(skill, span, name)
        if is_used and (finding := _finding(skill, span, name, context)):
            yield finding


def _variables(document: Document) -> Iterator[tuple[Span, str]]:
    text, start = document.text, document.body_start
    if "$" in text:
        yield from ((Span(*match.span()), match[2]) for match in _VARIABLE.finditer(text, start))
    if "{" in text:
        yield from ((Span(*match.span()), "baseDir") for match in _BASE_DIR.finditer(text, start))


def _finding(skill: Subject, span: Span, name: str, context: Context) -> Finding | None:
    written, meant, others = skill.document[span], _spelling_of(name), _other_hosts(skill)
    if skill.kind == "command" and meant == "${CLAUDE_SKILL_DIR}":
        message = f"`{written}` is not filled in for a command."
        return Finding(skill.entry, span, message, "Make the command a skill.", hosts=(CLAUDE,))
    if name in PLUGIN_VARIABLES and not skill.place.plugin:
        message = f"`{written}` is filled in only for a plugin's skills, and this skill is in no plugin."
        hosts = (CLAUDE, *others) if skill.for_claude else others
        return Finding(skill.entry, span, message, "Use `${CLAUDE_SKILL_DIR}`.", hosts=hosts)
    if written != meant:
        finding = _misspelled(skill, span, name, context)
        return finding._replace(severity="info") if name == "baseDir" else finding
    if others and name in (*VARIABLES, *PLUGIN_VARIABLES):
        message = f"`{written}` stays as text in {titles(others)}."
        finding = Finding(skill.entry, span, message, "Use a path relative to the skill.", hosts=others)
        return finding._replace(severity="info") if skill.for_claude else finding
    return None


def _misspelled(skill: Subject, span: Span, name: str, context: Context) -> Finding:
    meant, others = _spelling_of(name), _other_hosts(skill)
    hosts = tuple(host for host in skill.hosts if host in HOSTS)
    finding = Finding(skill.entry, span, f"No host fills in `{skill.document[span]}`.", hosts=hosts)
    if not runs_in_claude(skill, context) or (name == "baseDir" and others):  # some other agents fill it in
        return finding._replace(suggestion="Use a relative path.")
    if _holds(skill.document, f"${{{name}:"):
        advice = f"Write `{meant}`, here and in the check for it, since the shell never has this variable."
        return finding._replace(suggestion=advice)
    is_safe = name not in MEANT_VARIABLES and not others
    fix = Fix(f"Change it to `{meant}`", (Edit(skill.entry, span, meant),), is_safe)
    return finding._replace(suggestion=f"Claude Code fills in `{meant}`.", fix=fix)


def _spelling_of(name: str) -> str:
    """The spelling that Claude Code fills in."""
    return MEANT_VARIABLES.get(name, f"${{{name}}}")


def _other_hosts(skill: Subject) -> tuple[str, ...]:
    return tuple(host for host in skill.hosts if host in HOSTS and host != CLAUDE)


def _is_used(skill: Subject, span: Span, name: str) -> bool:
    """Whether the agent is to use it here, as opposed to reading about it or writing it into a hook."""
    document = skill.document
    if not document.text.startswith(("/", '"/'), span.end) or _holds(document, f"{name}="):
        return False
    if re.search("hook|plugin|mcp|command", skill.id) or re.search(
        r"/\.?(claude/)?hooks/", document.text[span.end : span.end + 20]
    ):
        return False
    block = document.syntax.block_at(span.start)
    before = document.text[max(span.start - 200, 0) : span.start].rpartition("\n")[2]
    if re.search(r"\b(echo|printf) +[\"'][^\"']*$", before):  # part of a message
        return False
    return not block.is_code or (
        block.language in (*SHELL_LANGUAGES, "") and span.start < _script_start(document, block.span)
    )


@derived
def _holds(document: Document, text: str) -> bool:
    return text in document.text


@derived
def _script_start(document: Document, block: Span) -> int:
    """Where a code block goes on to show a file, which is run later and elsewhere."""
    found = re.compile(r"#!/|<<-? ?['\"]?[A-Z]").search(document.text, *block)
    return found.start() if found else block.end
