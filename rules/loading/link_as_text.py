import re
from collections.abc import Iterator

from skilllint.api import Context, Document, Finding, Subject, rule
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.model.paths import basename, normal, parent

_HOLDERS = ("skills", "skill")
_MAX_LINK_BYTES = 1024


@rule("error", scopes=("collection",))
def link_as_text(skills: list[Subject], context: Context) -> Iterator[Finding]:
    """A symbolic link has become a text file that contains only the path of its target.

    Git checks links out as text files when `core.symlinks` is off, as is usual on Windows. If that checkout is
    copied, they are committed as text files too. No host follows such a file, so the skill or page behind it is
    missing.

    Before:

        ==> ledger/SKILL.md <==
        Keeps the ledger.
        ==> report <==
        ../../library/report
        ==> /library/report/SKILL.md <==
        Totals sales.

    After:

        ==> ledger/SKILL.md <==
        Keeps the ledger.
        ==> report -> ../../library/report <==
        ==> /library/report/SKILL.md <==
        Totals sales.
    """
    tree = context.project.tree
    for path in dict.fromkeys(_suspects(skills, context)):
        try:
            text = Document(path, tree.read(path, _MAX_LINK_BYTES)).text.strip()
        except OSError:
            continue
        target = normal(f"{parent(path)}/{text}")
        is_alike = text.startswith("../") or basename(text) == basename(path) or ENTRY_FILE in tree.listing(target)
        if re.fullmatch(r"[^\s/][^\n]*", text) and is_alike and target != path and tree.exists(target):
            message = f"`{basename(path)}` is a text file where a link to `{text}` was meant, and no host follows it."
            yield Finding(path, None, message, "Make it a link again, with `core.symlinks` on, or put a copy there.")


def _suspects(skills: list[Subject], context: Context) -> Iterator[str]:
    """Files that stand where a folder would: among skills, or at the top of one."""
    tree = context.project.tree
    for folder in context.project.survey.folders:
        entries = tree.listing(folder)
        names = entries if basename(folder) in _HOLDERS else [name for name in _HOLDERS if name in entries]
        yield from (f"{folder}/{name}" for name in names if entries[name].kind == "file" and "." not in name)
    for skill in skills:
        entries = tree.listing(skill.folder)
        yield from (
            f"{skill.folder}/{name}" for name, node in entries.items() if node.kind == "file" and "." not in name
        )
