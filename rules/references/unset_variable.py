import re
from collections.abc import Iterator

from skilllint.api import Context, Document, Edit, Finding, Fix, Span, Subject, derived, rule
from skilllint.hosts.claude_code import MEANT_VARIABLES, PLUGIN_VARIABLES, VARIABLES
from skilllint.hosts.known import CLAUDE, HOSTS, titles
from skilllint.references.mention import SHELL_LANGUAGES
from skilllint.rules._audience import runs_in_claude

_VARIABLE = re.compile(r"\$(?<!\\\$)(\{)?(CLAUDE_(?:SKILL|PROJECT|PLUGIN)_[A-Z]+|ARGUMENTS(?=\}))\b(?(1)\})")


@rule("warning", fixable=True, on=("skill", "command"))
def unset_variable(skill: Subject, context: Context) -> Iterator[Finding]:
    """A path or an argument uses a variable that no host fills in.

    Claude Code replaces `${CLAUDE_SKILL_DIR}` and `${CLAUDE_PROJECT_DIR}`, with the braces, and
    `${CLAUDE_PLUGIN_ROOT}` in plugins. Anything else stays as text, and is empty in the shell.
    The other hosts replace nothing. `{baseDir}` is an info, since a model can tell what it stands for.

    Adding the braces is safe in a skill for Claude Code alone, as a shell reads both spellings alike.
    There is no fix beside a guard such as `${CLAUDE_SKILL_DIR:-}`, which would still find nothing.

    Before:

        Run `sh $CLAUDE_SKILL_DIR/total.sh`.

    After:

        Run `sh ${CLAUDE_SKILL_DIR}/total.sh`.
    """
    document = skill.document
    text, start = document.text, document.body_start
    found = [(Span(*match.span()), match[2]) for match in _VARIABLE.finditer(text, start)] if "$" in text else []
    if "{" in text:
        found += [
            (Span(*match.span()), "baseDir") for match in re.compile(r"\{(?<!\$\{)baseDir\}").finditer(text, start)
        ]
    others = tuple(host for host in skill.hosts if host in HOSTS and host != CLAUDE)
    for span, name in found:
        written, meant = document[span], MEANT_VARIABLES.get(name, f"${{{name}}}")
        if not (runs_in_claude(skill, context) if name == "ARGUMENTS" else _is_used(skill, span, name)):
            continue
        if skill.kind == "command" and meant == "${CLAUDE_SKILL_DIR}":
            message = f"`{written}` is not filled in for a command."
            yield Finding(skill.entry, span, message, "Make the command a skill.", hosts=(CLAUDE,))
        elif written == meant and (name in VARIABLES or (name in PLUGIN_VARIABLES and skill.place.plugin)):
            if others:
                message = f"`{written}` stays as text in {titles(others)}."
                finding = Finding(skill.entry, span, message, "Use a path relative to the skill.", hosts=others)
                yield finding._replace(severity="info") if skill.for_claude else finding
        elif name in PLUGIN_VARIABLES and not skill.place.plugin:
            message = f"`{written}` is filled in only for a plugin's skills, and this skill is in no plugin."
            yield Finding(
                skill.entry,
                span,
                message,
                "Use `${CLAUDE_SKILL_DIR}`.",
                hosts=(CLAUDE, *others) if skill.for_claude else others,
            )
        elif written != meant:
            hosts = tuple(host for host in skill.hosts if host in HOSTS)
            finding = Finding(skill.entry, span, f"No host fills in `{written}`.", hosts=hosts)
            if not runs_in_claude(skill, context) or (name == "baseDir" and others):  # some other agents fill it in
                finding = finding._replace(suggestion="Use a relative path.")
            elif _holds(document, f"${{{name}:"):
                finding = finding._replace(
                    suggestion=f"Write `{meant}`, here and in its guard: the shell never has it."
                )
            else:
                fix = Fix(
                    f"Change it to `{meant}`",
                    (Edit(skill.entry, span, meant),),
                    name not in MEANT_VARIABLES and not others,
                )
                finding = finding._replace(suggestion=f"Claude Code fills in `{meant}`.", fix=fix)
            yield finding._replace(severity="info") if name == "baseDir" else finding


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
