import re
from collections.abc import Iterator

from skilllint.api import Context, Document, Finding, Ref, Span, Subject, derived, rule
from skilllint.api.components import CODEX_METADATA, Harm
from skilllint.api.hosts import CODEX, ENTRY_FILE
from skilllint.rules._components import for_targets, harmed

_KEY = "disable-model-invocation"


@rule("warning", on=("skill", "command", "agent"))
@for_targets
def manual_skill(subject: Subject, context: Context) -> Iterator[Finding]:
    """A skill is for the user alone to invoke, but something counts on the model to load it, or Codex offers it.

    With `disable-model-invocation: true`, Claude Code refuses a call of the Skill tool, and silently
    skips the skill in an agent's `skills`. Codex ignores the key, and takes its policy from
    `agents/openai.yaml`.

    Before:

        ==> /.claude/agents/auditor.md <==
        ---
        skills: report
        ---
        ==> report/SKILL.md <==
        ---
        disable-model-invocation: true
        ---

    After:

        ==> /.claude/agents/auditor.md <==
        ---
        skills: report
        ---
        ==> report/SKILL.md <==
        ---
        user-invocable: true
        ---
    """
    project, has_calls = context.project, "Skill(" in subject.document.text
    refs = project.refs(subject, [subject.document]) if has_calls else project.declared_refs(subject)
    for ref in refs if subject.for_claude else ():
        if ref.kind in ("preload", "call") and _is_manual(ref, subject, context):
            harm = Harm("silently starts the agent without it" if ref.declared else "refuses the call", "warning")
            advice = f"Remove that key from it, or have the model read its {ENTRY_FILE}."
            yield harmed(subject.entry, ref.span, f"`{ref.text}` has `{_KEY}: true`", harm, advice)
    if subject.kind == "skill" and subject.frontmatter.flag(_KEY) and _lacks_policy(subject, context):
        harm = Harm("ignores it, and offers the skill to the model", "warning")
        advice = f"Set `policy.allow_implicit_invocation: false` in `{CODEX_METADATA}`."
        span = subject.frontmatter.by_key[_KEY].key_span if subject.frontmatter.parsed else None
        yield harmed(subject.entry, span, f"`{_KEY}` is Claude Code's key", harm, advice, host=CODEX)


def _lacks_policy(skill: Subject, context: Context) -> bool:
    """Whether the skill is meant for Codex, and says nothing to it. A policy that is miswritten has its own rule."""
    root = skill.place.root
    is_for_codex = CODEX in context.project.settings.target or (root and root.hosts[:1] == (CODEX,))
    metadata = Document.read(skill.tree, f"{skill.folder}/{CODEX_METADATA}")
    return bool(is_for_codex) and "implicit" not in metadata.text.lower()


def _is_manual(ref: Ref, subject: Subject, context: Context) -> bool:
    """A call in `allowed-tools` is none, and neither is one that the text warns against."""
    document = ref.document
    start = ref.span.start
    if ref.kind == "call" and (start < document.body_start or _warns(document, document.line_at(start))):
        return False
    skill = context.catalog.owner(ref.target) if ref.target else None
    return bool(skill and skill.real != subject.real and skill.frontmatter.flag(_KEY))


@derived
def _warns(document: Document, line: Span) -> bool:
    return re.search(r"(?i)\b(not|never|don't|cannot)\b", document[line]) is not None
