import re
from collections.abc import Collection, Iterator

from skilllint.api import Catalog, Context, Edit, Finding, Fix, Ref, Subject, derived, rule
from skilllint.api.hosts import ENTRY_FILE
from skilllint.api.prose import Judgement, broken_names, broken_paths, is_declared_known, is_known
from skilllint.api.text import code_series, similar, typo_of
from skilllint.fixers.paths import relabel, rename_segment, starts_from_a_wrong_install


@rule("warning", fixable=True, on=("skill", "composed", "agent", "command"))
def missing_skill_ref(skill: Subject, context: Context) -> Iterator[Finding]:
    """A path, a spawn, an include or the body names a skill that is not in the collection.

    The step that needs it is skipped or made up. Agents, commands, plugins and the hosts' own skills
    all count as known, and so do those in a `skills-lock.json`. List other skills that are installed from
    elsewhere under `known-skills`. A name in prose is judged by its company, such as the other names in
    its list, so it is at most a warning. A spawn, an include or an agent's preloaded skill is an error.

    Only a spawn is mended safely: it can only mean a skill, and exactly one has that name but for a slip or
    some words at one end. In prose a fix is unsafe, and is offered where one skill has the name but for a
    slip in one word, the prefix that this skill has, or its plugin's prefix.

    Before:

        ==> report/SKILL.md <==
        Use the `sales-chart` skill for the figures.
        ==> sales-charts/SKILL.md <==
        Draw the chart.

    After:

        ==> report/SKILL.md <==
        Use the `sales-charts` skill for the figures.
        ==> sales-charts/SKILL.md <==
        Draw the chart.
    """
    catalog = context.catalog
    for ref in context.project.declared_refs(skill):
        if ref.kind == "include":
            from skilllint.api.composed import includable

            known = includable(skill, catalog)
            if ref.text not in known and not is_declared_known(ref.text, catalog):
                yield _declared(ref, known, catalog)
        elif ref.kind in ("spawn", "preload") and not is_known(ref.text, skill, catalog):
            yield _declared(ref, catalog.ids, catalog)
    if skill.kind == "composed":
        return
    for path, judgement, name in broken_paths(skill, catalog):
        if name:
            finding = _finding(path.ref, name, judgement, catalog)
            yield _rerouted(finding, path.ref, name, skill, catalog) if judgement.hard else finding
    for mention, judgement in broken_names(skill, catalog):
        finding = _finding(mention.ref, mention.name, judgement, catalog)
        meant = _meant(mention.name, skill, catalog) if judgement.hard else ""
        if meant:
            finding = finding._replace(suggestion=_advice([meant]), fix=_fix(mention.ref, meant, safe=False))
        yield finding


def _meant(name: str, skill: Subject, catalog: Catalog) -> str:
    namespace, colon, bare = name.rpartition(":")
    plugins = {each.place.plugin.name for each in catalog.named(bare) if each.place.plugin}
    if len(plugins) == 1:
        return f"{plugins.pop()}:{bare}"
    prefixed = f"{skill.id.partition('-')[0]}-{bare}"
    matches = {each.id for each in _alike(catalog, bare) if _is_slip(bare, each.id)}
    matches = {*matches, *(each.id for each in catalog.named(prefixed))} - {skill.id}
    return namespace + colon + matches.pop() if len(matches) == 1 else ""


def _is_slip(written: str, actual: str) -> bool:
    """One word is mistyped. Names that differ in a digit or a short word, such as `py` and `ts`, are two skills."""
    if re.sub("[-_]", "", written) == re.sub("[-_]", "", actual):
        return True
    ours, theirs = written.split("-"), actual.split("-")
    differing = [(one, other) for one, other in zip(ours, theirs, strict=False) if one != other]
    if len(ours) != len(theirs) or len(differing) != 1:
        return False
    one, other = differing[0]
    return len(one) > 3 and (one + other).isalpha() and typo_of(one, [other]) is not None


def _rerouted(finding: Finding, ref: Ref, name: str, skill: Subject, catalog: Catalog) -> Finding:
    """Point out the one skill that has the path's file: this one, or one with a similar name."""
    rest = ref.path.partition(name)[2].strip("/")
    is_telling = rest != ENTRY_FILE  # every skill has that one
    candidates = [*_alike(catalog, name), skill] if is_telling else catalog.named(_meant(name, skill, catalog))
    fitting = {each.id for each in candidates if rest and catalog.tree.exists(f"{each.folder}/{rest}")}
    if len(fitting) != 1 or not (edit := rename_segment(ref, name, fitting.pop())):
        return finding
    where = "this skill" if edit.text == skill.id else f"the skill `{edit.text}`"
    finding = finding._replace(message=f"{finding.message} `{rest}` exists in {where}.")
    if starts_from_a_wrong_install(ref, skill):
        return finding
    return finding._replace(fix=Fix(f"Change it to `{edit.text}`", (*relabel(ref, edit), edit)))


def _finding(ref: Ref, name: str, judgement: Judgement, catalog: Catalog) -> Finding:
    message = f"There is no skill named `{name}`, {'and' if judgement.hard else 'though'} {judgement.reason}."
    if not judgement.hard:
        return Finding(ref.document.path, ref.span, message, severity="info")
    return Finding(ref.document.path, ref.span, message, _advice(sorted({each.id for each in _alike(catalog, name)})))


def _advice(alike: list[str]) -> str:
    guess = f"Did you mean {code_series(alike, 'or')}? " if alike else ""
    return f"{guess}If it is installed from elsewhere, add it to `known-skills`."


def _declared(ref: Ref, known: Collection[str], catalog: Catalog) -> Finding:
    """A spawn with one match is mended safely. An include is not: the wrong one would grant tools."""
    name = ref.text
    longer = [each for each in known if name in each and (each.startswith(f"{name}-") or each.endswith(f"-{name}"))]
    matches = {*longer, typo_of(name, known) or ""} - {""}
    fix = _fix(ref, matches.pop(), ref.kind == "spawn") if len(matches) == 1 else None
    finding = _finding(ref, name, Judgement(True, f"this one {ref.kind}s it"), catalog)
    return finding._replace(fix=fix, severity="error")


@derived
def _alike(catalog: Catalog, name: str) -> list[Subject]:
    return [
        skill for known in similar(name.rpartition(":")[2], catalog.ids, cutoff=75) for skill in catalog.named(known)
    ]


def _fix(ref: Ref, name: str, safe: bool) -> Fix | None:
    return Fix(f"Change it to `{name}`", (Edit(ref.document.path, ref.span, name),), safe) if name else None
