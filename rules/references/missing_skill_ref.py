from collections.abc import Callable, Collection, Iterator, Mapping

from skilllint.api import Catalog, Context, Edit, Finding, Fix, Ref, Subject, derived, rule
from skilllint.fixers.guesses import guesses_for
from skilllint.fixers.paths import relabel, rename_segment, starts_from_a_wrong_install
from skilllint.model.machine import Machine
from skilllint.model.spelling import typo_of
from skilllint.model.tree import Tree
from skilllint.model.wording import code_series
from skilllint.references.misses.evidence import name_meant, skills_like
from skilllint.references.misses.history import Loss
from skilllint.references.misses.verdicts import MissingName, MissingPath, missing_names, missing_paths, skill_meant_by
from skilllint.references.names import is_declared_known, is_known, plugin_names


@rule("warning", fixable=True, on=("skill", "composed", "agent", "command"))
def missing_skill_ref(skill: Subject, context: Context) -> Iterator[Finding]:
    """A path, a spawn, an include or the body names a skill that is not in the collection.

    The step that needs it is skipped or made up. Agents, commands, plugins and the hosts' own skills
    all count as known, and so do those in a `skills-lock.json`. List other skills that are installed from
    elsewhere under `known-skills`. A spawn, an include or an agent's preloaded skill is an error,
    unless it has the prefix of a plugin that is not here.

    A name in prose may be a skill from elsewhere. It is a warning only in a page that the agent is led to, and
    with one of these kinds of evidence:

    - **Its form**: it is a link into the skill.
    - **A near miss**: exactly one skill has that name, apart from a typo in one word or its plugin's prefix, or has
      the file that the path goes on to name.
    - **History**: the line is older than the commit that deleted or renamed the skill. The last 1,000 commits
      count.
    - **It cannot come from elsewhere**: the agent is told to invoke it, and the installed skills are being checked,
      as in `doctor`. Or it has the prefix, such as a vendor's, that this skill and most of those beside it have.

    Any other word that is presented as a skill is a doubt, which fails nothing unless `strict` is set. That is the
    case if the text calls it a skill, lists it as related, or puts it among the names of skills.

    These are not reported at all: a placeholder, an adjective, sample code, a word that the text calls something
    else, a page or script of the skill, a name with the prefix of a plugin that is not here, and one that the
    text calls former or future. History outweighs most of these, unless the text marks the skill as optional.

    Only a spawn has a safe fix, since it can only mean a skill. Exactly one skill must have that name, apart from a
    typo or some words at one end. In prose, a near miss or a rename that git saw gets an unsafe fix.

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
            if ref.text in catalog.composed or is_declared_known(ref.text, catalog):
                continue
            if ref.text not in (known := _includable(skill, context)):
                yield _declared(ref, known, catalog)
        elif ref.kind in ("spawn", "preload") and not is_known(ref.text, skill, catalog):
            finding, namespace = _declared(ref, catalog.ids, catalog), ref.text.rpartition(":")[0]
            is_foreign = namespace and namespace not in plugin_names(catalog)
            yield finding._replace(severity=None, doubt=ref.text) if is_foreign else finding
    if skill.kind == "composed":
        return
    yield from (_path(miss, miss.absent_skill) for miss in missing_paths(skill, catalog) if miss.absent_skill)
    yield from map(_name, missing_names(skill, catalog))


def _includable(skill: Subject, context: Context) -> Collection[str]:
    """Only a file that the user has registered may include the other registered skills."""
    catalog = context.catalog
    files = _registered_files(catalog, context.registered_files)
    is_registered = skill.id in files and catalog.tree.real(files[skill.id]) == skill.real
    return {*catalog.composed, *files} if is_registered else catalog.composed


@derived
def _registered_files(catalog: Catalog, read: Callable[[Tree, Machine], Mapping[str, str]]) -> Mapping[str, str]:
    return read(catalog.tree, catalog.machine)


def _name(miss: MissingName) -> Finding:
    mention, ref, catalog = miss.mention, miss.mention.ref, miss.mention.catalog
    message = f"There is no skill named `{mention.name}`.{_told_by_git(miss.loss, catalog)}"
    finding = _with_guesses(ref, message, mention.name, catalog)
    if miss.is_a_doubt:
        return finding._replace(doubt=mention.name)
    if successor := _successor(miss.loss, catalog):
        plugin = successor.place.plugin
        meant = f"{plugin.name}:{successor.id}" if plugin and mention.namespace else successor.id
    else:
        meant = name_meant(mention.name, mention.skill, catalog)
    if meant and meant != mention.skill.id:
        return finding._replace(suggestion=_advice([meant]), fix=_fix(ref, meant, safe=False), guesses=())
    return finding


def _path(miss: MissingPath, name: str) -> Finding:
    mention, ref, catalog = miss.mention, miss.mention.ref, miss.mention.catalog
    message = f"This path leads into a skill called `{name}`, which does not exist.{_told_by_git(miss.loss, catalog)}"
    finding = _with_guesses(ref, message, name, catalog)
    if miss.is_a_doubt:
        return finding._replace(doubt=name)
    rest = ref.path.partition(name)[2].strip("/")
    meant = _successor(miss.loss, catalog) or skill_meant_by(mention, name)
    if not meant or not catalog.tree.exists(f"{meant.folder}/{rest}"):
        return finding
    if not miss.loss:
        where = "this skill" if meant.id == mention.skill.id else f"the skill `{meant.id}`"
        finding = finding._replace(message=f"{message} `{rest}` exists in {where}.")
    if starts_from_a_wrong_install(ref, mention.skill) or not (edit := rename_segment(ref, name, meant.id)):
        return finding
    return finding._replace(fix=Fix(f"Change it to `{edit.text}`", (*relabel(ref, edit), edit)))


def _successor(loss: Loss | None, catalog: Catalog) -> Subject | None:
    """The skill, agent or command that the lost one became. One that was folded into another's pages has none."""
    if not loss or not loss.successor:
        return None
    owner = catalog.owner(loss.successor) or catalog.file(loss.successor)
    return owner if loss.successor in (owner.entry, owner.folder) and owner.kind != "file" else None


def _told_by_git(loss: Loss | None, catalog: Catalog) -> str:
    if not loss:
        return ""
    if successor := _successor(loss, catalog):
        return f" Commit {loss.short_commit} renamed it to `{successor.id}`."
    if loss.successor and (owner := catalog.owner(loss.successor)):
        return f" Commit {loss.short_commit} made it a part of `{owner.id}`."
    return f" Commit {loss.short_commit} removed it."


def _with_guesses(ref: Ref, message: str, name: str, catalog: Catalog) -> Finding:
    alike = sorted({each.id for each in skills_like(catalog, name)})
    return Finding(ref.document.path, ref.span, message, _advice(alike), guesses=guesses_for(ref, name, alike))


def _advice(alike: list[str]) -> str:
    guess = f"Did you mean {code_series(alike, 'or')}? " if alike else ""
    return f"{guess}If it is installed from elsewhere, add it to `known-skills`."


def _declared(ref: Ref, known: Collection[str], catalog: Catalog) -> Finding:
    """A spawn with one match has a safe fix. An include has not, since the wrong one would grant tools."""
    name = ref.text
    longer = [each for each in known if name in each and (each.startswith(f"{name}-") or each.endswith(f"-{name}"))]
    matches = {*longer, typo_of(name, known) or ""} - {""}
    fix = _fix(ref, matches.pop(), ref.kind == "spawn") if len(matches) == 1 else None
    message = f"There is no skill named `{name}` to {ref.kind}."
    return _with_guesses(ref, message, name, catalog)._replace(fix=fix, severity="error")


def _fix(ref: Ref, name: str, safe: bool) -> Fix | None:
    return Fix(f"Change it to `{name}`", (Edit(ref.document.path, ref.span, name),), safe) if name else None
