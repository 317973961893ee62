from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.model.paths import basename, relative


@rule("warning")
def ignored_skill(skill: Subject, context: Context) -> Iterator[Finding]:
    """Git ignores SKILL.md, but not the other files of the skill.

    A clone gets those files and no skill. A folder that is ignored as a whole is assumed to be private. A SKILL.md
    beside a template such as `SKILL.md.in` is assumed to be generated.

    Before:

        ==> /.gitignore <==
        *.md
        ==> report/SKILL.md <==
        Run `sh total.sh`.
        ==> report/total.sh <==

    After:

        ==> /.gitignore <==
        /*.md
        ==> report/SKILL.md <==
        Run `sh total.sh`.
        ==> report/total.sh <==
    """
    catalog, repository = context.catalog, skill.place.repository
    if skill.place.installed or skill.entry not in catalog.ignored(repository):
        return
    kept = [path for path in skill.files() if basename(path)[0] != "." and not catalog.is_ignored(path, repository)]
    if kept and not any(basename(path).lower().startswith("skill.") for path in kept):
        message = f"Git ignores {ENTRY_FILE}, so a clone gets `{relative(kept[0], skill.folder)}` and no skill."
        yield Finding(skill.entry, None, message, "Add it with `git add --force`, or correct .gitignore.")
