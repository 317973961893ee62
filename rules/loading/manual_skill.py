from collections.abc import Iterator

from skilllint.api import Catalog, Context, Document, Finding, Ref, Subject, derived, rule
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.hosts.codex import CODEX_METADATA
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import CODEX_PLUGIN
from skilllint.hosts.known import CODEX, ROOTS
from skilllint.model.paths import basename, lineage, parent
from skilllint.references.manifest_paths import manifest_paths
from skilllint.references.misses.reading import pages_led_to
from skilllint.rules._audience import runs_in_claude
from skilllint.rules._host_findings import for_targets, host_finding
from skilllint.rules._negation import is_warned_against
from skilllint.rules.loading._orders import orders_in

_KEY = "disable-model-invocation"


@rule("warning", on=("skill", "command", "agent"))
@for_targets
def manual_skill(subject: Subject, context: Context) -> Iterator[Finding]:
    """Only the user may invoke a skill, but something needs the model to load it, or Codex offers it anyway.

    With `disable-model-invocation: true`, Claude Code refuses a call of the Skill tool, and silently skips the
    skill in an agent's `skills`.

    An order in English counts as a call: "invoke `/report`", "run the `report` skill", or anything that names the Skill
    tool. "Run `/report`" and "use the `report` skill" are doubts, as they may be meant for the user, or be met by
    reading the file. Telling the user to run it is no fault, and neither is naming it.

    Codex ignores the key, and takes its policy from `agents/openai.yaml`. That is a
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
    if _manual_names(context.catalog) and runs_in_claude(subject, context):
        yield from _orders(subject, context.catalog)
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


def _orders(subject: Subject, catalog: Catalog) -> Iterator[Finding]:
    names = _manual_names(catalog)
    for page in (each for each in subject.markdown() if basename(each.path) != "README.md"):
        for ref, is_certain in orders_in(subject, page, names, catalog):
            meant = _meant_by(ref.text, subject, catalog)
            if not meant or not all(each.hidden_from_model for each in meant) or page.path not in pages_led_to(subject):
                continue
            is_at_hand = ":" in ref.text or meant[0].place.plugin == subject.place.plugin
            is_a_fault = is_certain and is_at_hand
            cause = (
                f"The model {'is' if is_a_fault else 'may be'} told to invoke `{ref.text}`, which has `{_KEY}: true`"
            )
            advice = "Have the user run it, have the model read its file, or remove that key from it."
            finding = host_finding(page.path, ref.span, cause, Harm("refuses the call", "warning"), advice)
            yield finding if is_a_fault else finding._replace(doubt=ref.text, doubt_title="Skills for the user only")


def _meant_by(name: str, near: Subject, catalog: Catalog) -> list[Subject]:
    """The skills and commands that may answer. With no prefix, those of the subject's own plugin come first."""
    prefix, _, bare = name.rpartition(":")
    found = [
        each for each in (*catalog.named(bare), *catalog.of_kind("command")) if each.id == bare and each.for_claude
    ]
    if prefix:
        return [each for each in found if each.place.plugin and each.place.plugin.name == prefix]
    return [each for each in found if each.place.plugin == near.place.plugin] or found


@derived
def _manual_names(catalog: Catalog) -> frozenset[str]:
    return frozenset(each.id for each in (*catalog.skills, *catalog.of_kind("command")) if each.hidden_from_model)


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
