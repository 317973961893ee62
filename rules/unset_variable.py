import re
from collections.abc import Iterator

from skilllint.api import Context, Edit, Finding, Fix, Span, Subject, rule
from skilllint.api.hosts import CLAUDE, HOSTS, PLUGIN_VARIABLES, VARIABLES, titles
from skilllint.api.prose import SHELLS

_VARIABLE = re.compile(r"\$(\{)?(CLAUDE_(?:SKILL|PROJECT|PLUGIN)_[A-Z]+|ARGUMENTS(?=\}))\b(?(1)\})")
_MEANT = {
    "CLAUDE_PROJECT_ROOT": "${CLAUDE_PROJECT_DIR}",
    "CLAUDE_SKILL_ROOT": "${CLAUDE_SKILL_DIR}",
    "CLAUDE_SKILL_PATH": "${CLAUDE_SKILL_DIR}",
    "CLAUDE_PLUGIN_DIR": "${CLAUDE_PLUGIN_ROOT}",
    "ARGUMENTS": "$ARGUMENTS",
    "baseDir": "${CLAUDE_SKILL_DIR}",
}


@rule("warning", fixable=True)
def unset_variable(skill: Subject, context: Context) -> Iterator[Finding]:
    """A path or an argument uses a variable that no host fills in.

    Claude Code replaces `${CLAUDE_SKILL_DIR}` and `${CLAUDE_PROJECT_DIR}`, with the braces, and
    `${CLAUDE_PLUGIN_ROOT}` in plugins. Anything else stays as text, and is empty in the shell.
    The other hosts replace nothing.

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
        written, meant = document[span], _MEANT.get(name, f"${{{name}}}")
        if not _is_used(skill, span, name):
            continue
        if written == meant and (name in VARIABLES or (name in PLUGIN_VARIABLES and skill.place.plugin)):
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
            fix = Fix(
                f"Change it to `{meant}`",
                (Edit(skill.entry, span, meant),),
                safe=name not in _MEANT and not others,
            )
            hosts = tuple(host for host in skill.hosts if host in HOSTS)
            yield Finding(
                skill.entry,
                span,
                f"No host fills in `{written}`.",
                f"Claude Code fills in `{meant}`.",
                fix,
                hosts,
            )


def _is_used(skill: Subject, span: Span, name: str) -> bool:
    """Whether the agent is to use it here, as opposed to reading about it or writing it into a hook."""
    document = skill.document
    if name == "ARGUMENTS":
        return skill.for_claude
    if not document.text.startswith(("/", '"/'), span.end) or f"{name}=" in document.text:
        return False
    if re.search("hook|plugin|mcp|command", skill.id) or re.search(
        r"/\.?(claude/)?hooks/", document.text[span.end : span.end + 20]
    ):
        return False
    block = document.syntax.block_at(span.start)
    return not block.is_code or (block.language in (*SHELLS, "") and "#!/" not in document[block.span])
