import re
from collections.abc import Iterator

from skilllint.api import Context, Edit, Finding, Fix, Span, Subject, rule
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.fixers.guesses import guesses_for
from skilllint.fixers.paths import aim_at, relabel, starts_from_a_wrong_install
from skilllint.model.paths import basename, inside, parent, relative
from skilllint.model.spelling import asking_about, nearest
from skilllint.model.wording import code_series
from skilllint.references.misses.excuses.doubts import is_completed_by_an_installer
from skilllint.references.misses.file_mention import FileMention
from skilllint.references.misses.history import Loss
from skilllint.references.misses.near_misses import home_folder, without_dots
from skilllint.references.misses.verdicts import MissingPath, missing_paths, vendored_misses
from skilllint.references.paths import BUNDLE_FOLDERS, COMMON_FOLDERS

_OMITTED_FOLDER = r"(references?|resources|scripts)/"


@rule("warning", fixable=True, on=("skill", "agent", "command", "instructions"))
def missing_local_file(skill: Subject, context: Context) -> Iterator[Finding]:
    """A link, code span or command names a file that is not there.

    The agent's read or command fails half-way through the task, and the agent improvises. A path is tried against its
    page, the skill, the skills folder, the plugin, the repository and `extra-roots`. Letter case always counts.
    In CLAUDE.md and AGENTS.md, links count, and a script that an interpreter is given is a doubt if the project has no
    file of that name. In a skill, a name with no folder counts only in SKILL.md, where it is listed, asked for, or
    given to an interpreter, as in `sh total.sh`.

    A missing file is a warning only in a page that the agent is led to, and with one of these kinds of evidence:

    - **Its form** says that the file is the skill's own. It is a link, a path from the skill's or the plugin's
      variable, a path into a folder that the skill bundles, or a file in `scripts/`, `references/`, `assets/` or
      `templates/` that SKILL.md runs, reads or lists.
    - **A near miss**: the file is there, at another depth, prefix or spelling.
    - **History**: the line is older than the commit that deleted or renamed the file. The last 1,000 commits count.

    Any other missing file is a doubt, which fails nothing unless `strict` is set. Unless history shows that it was
    there, a file is also only a doubt if git ignores it, if it may be the user's own script or data, if a step or
    an installer may supply it, if it is in another skill that the page names, or if the page is a guide to writing
    skills.

    These are not reported at all, unless history shows that a skill bundled the file:

    - a placeholder, an example, sample code, a diagram, a comment, a template, a log or a plan;
    - a file that is made at run time, or that a step creates;
    - a file of the user's project, or one below a folder or skill that the text names;
    - a file that the text calls optional, former or future, or advises against.

    The dead references in pages that were copied from elsewhere are reported together, as one info for the skill.

    Another file with the same name does not prove what was meant. The fix is safe, and the finding an error, only
    where one file fits and the path itself shows which was meant:

    - it differs only in letter case, or in the `s` of a folder such as `references`;
    - a link leads to that bundled file with another number of `../`;
    - a link leads to that file from the skill's folder. Another skill's file must be its SKILL.md, or lie in a
      folder such as `references/`;
    - a link, or a path from the skill's variable, only leaves out `references/`, `resources/` or `scripts/`;
    - the link's label spells that file's path.

    The fix is unsafe if it points at a file that git saw renamed, at another file of the skill, or at a file of a
    skill that the page names. A label that repeats the destination is changed with it. There is no fix where the
    path may be right in another place: in a template, or in a path that leaves the skill for a file which is not
    shipped with it, and which an installer may supply.

    Before:

        ==> report/SKILL.md <==
        See `reference/regions.md` for the list.
        ==> report/references/regions.md <==
        North, South.

    After:

        ==> report/SKILL.md <==
        See `references/regions.md` for the list.
        ==> report/references/regions.md <==
        North, South.
    """
    for miss in missing_paths(skill, context.catalog):
        if not miss.absent_skill:  # that is for `missing_skill_ref`
            yield _finding(miss)
    if dead := vendored_misses(skill, context.catalog):
        count = "One reference leads" if len(dead) == 1 else f"{len(dead)} references lead"
        message = f"{count} nowhere in the pages that this skill has copied from elsewhere."
        yield Finding(dead[0].document.path, dead[0].span, message, "Correct them in the originals.", severity="info")


def _finding(miss: MissingPath) -> Finding:
    """A doubt has no fix. A fault is a warning, or an error if its fix is safe."""
    mention, ref = miss.mention, miss.mention.ref
    what = f"The folder `{ref.text}`" if ref.text.endswith("/") else f"`{ref.text}`"
    where = _told_by_git(mention, miss.loss) if miss.loss else _whereabouts(mention)
    finding = Finding(ref.document.path, ref.span, f"{what} does not exist.{where}")
    if miss.is_a_doubt:
        if is_completed_by_an_installer(mention):
            finding = finding._replace(suggestion="If an installer supplies it, name its source in `extra-roots`.")
        return finding._replace(doubt=ref.text)
    if mention.is_address:
        fix = Fix("Add `https://`", (Edit(ref.document.path, Span(ref.span.start, ref.span.start), "https://"),))
        return finding._replace(suggestion="If it is a web address, start it with `https://`.", fix=fix)
    found = mention.near_miss
    repair = _fix(mention, *found) if found and any(_is_likely(mention, path) for path in found.paths) else None
    if miss.loss and miss.loss.successor and not (repair and repair.safe):
        return finding._replace(suggestion="Correct the path.", fix=_aimed(mention, miss.loss.successor))
    if not found or not any(_is_likely(mention, path) for path in found.paths):
        name, alike = _similar(mention)
        advice = f"Add the file or remove the reference.{asking_about(alike)}"
        return finding._replace(suggestion=advice, guesses=guesses_for(ref, name, alike))
    advice = "Point at that copy, or bundle the file here." if found.kind == "other_skill" else "Correct the path."
    return finding._replace(suggestion=advice, fix=repair, severity="error" if repair and repair.safe else None)


def _told_by_git(mention: FileMention, loss: Loss) -> str:
    if loss.successor:
        return f" Commit {loss.short_commit} moved it to `{_shown(loss.successor, mention.skill)}`."
    return f" Commit {loss.short_commit} deleted it.{_whereabouts(mention)}"


def _whereabouts(mention: FileMention) -> str:
    if not mention.near_miss:
        return ""
    (kind, paths), skill = mention.near_miss, mention.skill
    if kind == "from_skill":
        return " It would work from the skill's folder, but a link starts from its page."
    owners = sorted({owner.id for path in paths[:3] if (owner := mention.catalog.owner(path))})
    if kind == "other_skill" and skill.id not in owners:
        skills, more = "skills" if len(owners) > 1 else "skill", ", among others" if len(paths) > 3 else ""
        return f" It exists in the sibling {skills} {code_series(owners)}{more}."
    shown = code_series((_shown(path, skill) for path in paths), most=3)
    if _differs_in_case(mention, paths[0]):
        return f" It differs in letter case from {shown}."
    return f" It exists as {shown}."


def _shown(path: str, skill: Subject) -> str:
    return relative(path, skill.folder if skill.kind == "skill" else parent(skill.entry))


def _differs_in_case(mention: FileMention, target: str) -> bool:
    is_respelled = mention.near_miss is not None and mention.near_miss.kind == "spelling"
    return is_respelled and target.lower().endswith(mention.path.lower())


def _similar(mention: FileMention) -> tuple[str, list[str]]:
    """The name of the missing file, and the one in its folder that is most like it."""
    tree = mention.catalog.tree
    folder, path = home_folder(mention.ref, mention.skill, mention.catalog)
    holder = tree.real(parent(f"{folder}/{path}")) if folder else None
    names = tree.listing(holder) if holder and inside(holder, mention.skill.real) else {}
    return basename(path), nearest(basename(path), names, cutoff=85) if len(names) < 500 else []


def _fix(mention: FileMention, kind: str, paths: list[str]) -> Fix | None:
    target = paths[0]
    if len(paths) > 1 or not (fix := _aimed(mention, target)):
        return None
    if _is_certain(mention, kind, target, fix.edits[-1]):
        return fix._replace(safe=True)
    return None if _names_another_folder(mention, target) or _may_be_another_file(mention, target) else fix


def _aimed(mention: FileMention, target: str) -> Fix | None:
    """The unsafe fix that aims the path at `target`, if it would hold wherever the skill is used."""
    ref, skill = mention.ref, mention.skill
    if (
        _stands_beside_the_new_path(mention, target)
        or _is_read_from_elsewhere(mention)
        or starts_from_a_wrong_install(ref, skill)
    ):
        return None
    if not _is_shipped_along(mention, target) or not (edit := aim_at(ref, target, skill, mention.catalog)):
        return None
    return Fix(f"Change it to `{edit.text}`", (*relabel(ref, edit), edit))


def _is_read_from_elsewhere(mention: FileMention) -> bool:
    """A template is read where it is copied to, and `../` in code starts from the working directory."""
    return mention.is_in_sample_file() or (mention.climbs and mention.is_relative and mention.block.is_code)


def _is_shipped_along(mention: FileMention, target: str) -> bool:
    """Whether `target` stands in the same place, as seen from the skill, wherever the skill is used."""
    skill, place = mention.skill, mention.skill.place
    if inside(target, skill.folder):
        return True
    if mention.catalog.tree.kind(target) != "file":  # a folder's name is too common a word
        return False
    if place.plugin:
        return inside(target, place.plugin.path)
    if owner := mention.catalog.owner(target):
        return parent(owner.folder) == parent(skill.folder)
    return skill.kind != "skill" or place.root is not None  # a host reads it where it stands


def _names_another_folder(mention: FileMention, target: str) -> bool:
    """`guests/drop.md` is not `references/drop.md`. The usual folders of a skill say nothing of a file's subject."""
    folder = basename(parent(f"/{mention.path}")).lower()
    is_telling = folder not in ("", "docs", *BUNDLE_FOLDERS, *COMMON_FOLDERS)
    return is_telling and folder.rstrip("s") not in [each.rstrip("s") for each in target.lower().split("/")]


def _may_be_another_file(mention: FileMention, target: str) -> bool:
    """The sentence speaks of a copy, or the path leads far into folders that exist, away from the namesake."""
    if re.search(r" cop(y|ies|ied) ", mention.after):
        return True
    folder, path = home_folder(mention.ref, mention.skill, mention.catalog)
    holder = mention.catalog.tree.real(parent(f"{folder}/{path}"))
    return bool(holder) and mention.path.count("/") > 2 and not inside(target, parent(holder or ""))


def _is_likely(mention: FileMention, target: str) -> bool:
    """Outside the skill, a namesake counts only if the path climbs towards it, or the text names its skill."""
    skill = mention.skill
    if inside(target, skill.folder) or (mention.near_miss and mention.near_miss.kind in ("spelling", "from_skill")):
        return True
    holder = target.removesuffix(f"/{mention.path}")
    if inside(skill.folder, holder):
        return True
    owner = mention.catalog.owner(target)
    is_named = owner and any(owner.id in page.text for page in (mention.document, skill.document))
    return bool(is_named) and mention.catalog.tree.kind(target) == "file"


def _stands_beside_the_new_path(mention: FileMention, target: str) -> bool:
    """An old path that stands beside the new one is a remark, and not a mistake."""
    actual = relative(target, mention.skill.folder)
    is_beside = re.search(rf"(?<![\w/.-]){re.escape(actual)}", f"{mention.line_before} {mention.line_after}")
    return mention.ref.kind != "link" and is_beside is not None


def _is_certain(mention: FileMention, kind: str, target: str, edit: Edit) -> bool:
    ref, skill = mention.ref, mention.skill
    if kind == "from_skill":
        is_anothers = not inside(target, skill.folder) and mention.catalog.owner(target)
        return not is_anothers or _spells_a_skills_layout(mention.path)
    if not inside(target, skill.folder):
        return False
    actual, is_link = relative(target, skill.folder), ref.kind == "link"
    if is_link and mention.line_before.endswith((f"[{edit.text}](", f"[`{edit.text}`](")):
        return True
    if _differs_in_case(mention, target):
        return ref.kind != "file_name" or mention.follows_see
    start, path = home_folder(ref, skill, mention.catalog)
    written = without_dots(path)
    if "/" in written and _singular(written) == _singular(actual):
        return (is_link and written == actual) or not mention.folder_is_bundled
    is_short = re.fullmatch(_OMITTED_FOLDER + re.escape(written), relative(target, start or skill.folder))
    is_programs_own = ref.prefix.startswith("{") and mention.block.is_code and not mention.in_shell  # an f-string
    return bool(is_short) and not mention.climbs and (is_link or (ref.base == "skill" and not is_programs_own))


def _spells_a_skills_layout(path: str) -> bool:
    """`../charts/SKILL.md` can only mean a skill, while `../charts/bars.md` may mean a section of a site."""
    _, *below = without_dots(path).split("/")
    return below == [ENTRY_FILE] or (len(below) > 1 and below[0] in BUNDLE_FOLDERS)


def _singular(path: str) -> str:
    return re.sub("s?/", "/", path, count=1)
