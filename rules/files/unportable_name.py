import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.model.paths import basename, parent
from skilllint.model.regex import regex

_MAX_PATH_CHARS = 235  # within the repository, which leaves little for the clone's own place
_REFUSED = regex(r'[<>:"|?*\\\x00-\x1f]|[. ]$|^(?:con|prn|aux|nul|com[1-9]|lpt[1-9])(?=\.|$)', re.I)


@rule("warning")
def unportable_name(skill: Subject, context: Context) -> Iterator[Finding]:
    """A file or folder has a name that Windows or macOS cannot check out.

    Windows does not allow any of `< > : " | ? * \\` in a name, a dot or a space at its end, or the name of a
    device, such as `aux.md`. By default it also refuses a path of 260 characters or more. One such name fails the
    checkout of the whole repository. Of two names that differ only in case, both systems keep only one. The name of
    the skill's own folder is not checked if a policy sets `name-pattern`.

    Before:

        ==> report/SKILL.md <==
        Totals sales.
        ==> report/references/step 1: totals.md <==

    After:

        ==> report/SKILL.md <==
        Totals sales.
        ==> report/references/step-1-totals.md <==
    """
    if skill.place.installed or skill.form != "folder":
        return
    catalog, repository = context.catalog, skill.place.repository
    longest = len(repository or parent(skill.folder)) + _MAX_PATH_CHARS
    spellings: dict[tuple[str, str], str] = {}
    for path in sorted(f"{skill.folder}/{name}" for name in skill.contents):
        name = basename(path)
        problem, twin = _problem(name), spellings.setdefault((parent(path), name.lower()), path)
        if twin != path:
            problem = f"`{name}` and `{basename(twin)}` differ only in case, so Windows and macOS keep only one."
        elif len(path) > longest >= len(parent(path)):
            problem = "The path is so long that a clone on Windows exceeds its limit of 260 characters."
        if problem and not any(catalog.is_ignored(each, repository) for each in (path, twin)):
            yield Finding(path, None, problem, "Rename it with `skilllint rename`.")
    problem = _problem(basename(skill.folder)) if repository and skill.folder != repository else None
    if problem and not any(policy.name_pattern for policy in catalog.policies_for(skill)):
        yield Finding(skill.entry, None, problem, "Rename the skill with `skilllint rename`.")


def _problem(name: str) -> str | None:
    if not (found := _REFUSED.search(name)):
        return None
    if found[0] in (".", " "):
        what = "a name that ends in a dot or a space"
    else:
        what = f"the name `{found[0]}`" if len(found[0]) > 1 else f"`{found[0]}` in a name"
    return f"Windows does not allow {what}, so git cannot check this repository out there."
