from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Ref, Subject, rule
from skilllint.model.paths import followed, inside, normal, parent
from skilllint.references.misses.file_mention import FileMention
from skilllint.references.misses.verdicts import is_needed
from skilllint.rules._bundled import bundled_texts, is_script
from skilllint.rules._quoting import is_test_data
from skilllint.rules.references.outside_plugin import outside_plugin


@rule("warning", default=False, on=("skill", "agent", "command", "hooks", "servers"))
def outside_dependency(subject: Subject, context: Context) -> Iterator[Finding]:
    """A skill needs something from outside its folder, or a plugin from outside its own.

    Installers copy one folder, so this works for its author and for no one who installs it alone. Paths, symbolic
    links and calls of other skills count, except those for which `outside_plugin` gives a warning or an error.
    `skilllint vet` always runs this rule.

    Before:

        ==> report/SKILL.md <==
        Run `sh ../ledger/total.sh`.
        ==> ledger/SKILL.md <==
        Keeps the ledger.
        ==> ledger/total.sh <==
        echo 42

    After:

        ==> report/SKILL.md <==
        Run `sh ./total.sh`.
        ==> report/total.sh <==
        echo 42
    """
    reported = {(each.path, each.span) for each in outside_plugin.check(subject, context) if each.severity != "info"}
    return (each for each in _dependencies(subject, context) if (each.path, each.span) not in reported)


def _dependencies(subject: Subject, context: Context) -> Iterator[Finding]:
    plugin, catalog = subject.place.plugin, context.catalog
    if not plugin and subject.kind != "skill":
        return
    home, whole = (plugin.path, "plugin") if plugin else (subject.folder, "skill")
    homes = (home, subject.tree.real(home) or home)
    harm = f"outside the {whole}, so it is absent when the {whole} is installed alone."
    for name, node in subject.contents.items():
        link = f"{subject.folder}/{name}"
        if node.kind == "link" and (target := subject.tree.link_target(link)):
            end = subject.tree.real(link) or normal(followed(parent(link), target))
            if not any(inside(end, each) for each in homes):
                message = f"The link `{name}` leads to `{target}`, which is {harm}"
                yield Finding(link, None, message, "Put a copy in its place.")
    scripts = [each for each in bundled_texts(subject, catalog) if is_script(each) and not is_test_data(subject, each)]
    for ref in context.project.refs(subject) + context.project.path_refs(subject, scripts):
        aimed = ref.target or _aimed(ref, subject)
        if aimed and not any(inside(aimed, each) for each in homes) and _is_needed(ref, subject, catalog):
            yield Finding(ref.document.path, ref.span, f"`{ref.text}` is {harm}", f"Bundle it in the {whole}.")


def _aimed(ref: Ref, subject: Subject) -> str | None:
    """Where a path that leads nowhere was meant to lead, as far as its spelling tells."""
    plugin = subject.place.plugin
    if not ref.is_path or ref.base in ("absolute", "project", "install"):
        return None
    if ref.base == "plugin" and not ref.origin:
        return normal(f"{plugin.path if plugin else '/.'}/{ref.path}")
    origin = ref.origin or (subject.folder if ref.base == "skill" else parent(ref.document.path))
    return normal(f"{origin}/{ref.path}")


def _is_needed(ref: Ref, subject: Subject, catalog: Catalog) -> bool:
    """In prose, a script that is to be run is needed, and so is a file whose absence would be reported."""
    if not ref.is_path:
        return ref.declared or ref.kind == "call"
    if ref.base in ("absolute", "project") or ref.pattern:
        return False
    if ref.declared or not ref.document.is_markdown:
        return ref.declared or ref.base != "relative" or ref.path.startswith("../")
    mention = FileMention(ref, subject, catalog)
    if ref.target and not mention.is_link:
        if subject.tree.kind(ref.target) == "folder":
            return False
        if mention.told_to_run and not mention.is_example() and is_script(subject.read(ref.target)):
            return True
    return is_needed(mention)
