from collections.abc import Iterator

from skilllint.api import Catalog, Context, Document, Finding, Ref, Subject, rule
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.hosts.codex import CODEX_METADATA
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import CODEX_PLUGIN
from skilllint.hosts.known import CODEX, ROOTS
from skilllint.model.paths import basename, lineage, parent
from skilllint.references.manifest_paths import manifest_paths
from skilllint.rules._host_findings import for_targets, host_finding
from skilllint.rules._negation import is_warned_against

_KEY = "disable-model-invocation"


@rule("warning", on=("skill", "command", "agent"))
@for_targets
def manual_skill(subject: Subject, context: Context) -> Iterator[Finding]:
    """Only the user may invoke a skill, but something needs the model to load it, or Codex offers it anyway.

    With `disable-model-invocation: true`, Claude Code refuses a call of the Skill tool, and silently skips the
    skill in an agent's `skills`. Codex ignores the key, and takes its policy from `agents/openai.yaml`. That is a
    warning for a skill that is written for Codex: one in its folders or in a Codex plugin, or one that has that
    file with no such policy in it. For any other skill, `--target codex` gives an info.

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
    if subject.for_claude:
        yield from _loads(subject, context)
    if subject.kind == "skill" and subject.frontmatter.flag(_KEY):
        yield from _offered_by_codex(subject, context)


def _loads(subject: Subject, context: Context) -> Iterator[Finding]:
    project, has_calls = context.project, "Skill(" in subject.document.text
    for ref in project.refs(subject, [subject.document]) if has_calls else project.declared_refs(subject):
        skill = context.catalog.owner(ref.target) if ref.target and _is_load(ref) else None
        if skill and skill.real != subject.real and skill.frontmatter.flag(_KEY):
            harm = Harm("silently starts the agent without it" if ref.declared else "refuses the call", "warning")
            advice = f"Remove that key from it, or have the model read its {ENTRY_FILE}."
            yield host_finding(subject.entry, ref.span, f"`{ref.text}` has `{_KEY}: true`", harm, advice)


def _is_load(ref: Ref) -> bool:
    """A call in `allowed-tools` is none, and neither is one that the text warns against."""
    is_call = ref.kind == "call" and ref.span.start >= ref.document.body_start and not is_warned_against(ref)
    return is_call or ref.kind == "preload"


def _offered_by_codex(skill: Subject, context: Context) -> Iterator[Finding]:
    """A policy that is miswritten has its own rule."""
    metadata = Document.read(skill.tree, f"{skill.folder}/{CODEX_METADATA}").text
    is_meant = bool(metadata) or _lies_where_codex_looks(skill, context.catalog)
    if (is_meant or CODEX in context.project.settings.target) and "implicit" not in metadata.lower():
        harm = Harm("ignores it, and offers the skill to the model", "warning" if is_meant else "info")
        advice = f"Set `policy.allow_implicit_invocation: false` in `{CODEX_METADATA}`."
        span = skill.frontmatter.by_key[_KEY].key_span if skill.frontmatter.parsed else None
        yield host_finding(skill.entry, span, f"`{_KEY}` is Claude Code's key", harm, advice, host=CODEX)


def _lies_where_codex_looks(skill: Subject, catalog: Catalog) -> bool:
    """A root is known by its name, since `--target` makes any folder the host's."""
    if root := skill.place.root:
        name = f"{basename(parent(root.path))}/{basename(root.path)}"
        hosts = root.hosts if root.installed else ROOTS.get(name, ())
        if hosts[:1] == (CODEX,):
            return True
    plugin = parent(parent(skill.folder))
    if not skill.tree.exists(manifest := f"{plugin}/{CODEX_PLUGIN}"):
        return False
    loaded = {path.ref.target for path in manifest_paths(catalog.file(manifest), catalog)} or {f"{plugin}/skills"}
    return not loaded.isdisjoint(lineage(skill.folder))
