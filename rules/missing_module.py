import re
from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Ref, Subject, rule
from skilllint.api.paths import basename, parent
from skilllint.api.scripts import HOMEMADE, Script, imports_in, is_unconditional, scripts_run

# What a build, an install or the user is expected to add.
_MADE_LATER = (
    r"(?i)(^|/)(dist|build|out|target|node_modules|vendor|\.?venv)/|generated|_pb2"
    r"|(^|[/._-])(config|settings|local|env|secrets?|credentials?|version)([/._-]|$)"
)
_DETOUR = r"(?:sys\.path\b|PYTHONPATH|addsitedir).{0,200}"
_UNKNOWABLE = r"environ|getenv|cwd\(|home\(|expanduser|[\"']/|PYTHONPATH"


@rule("error", on=("skill", "agent", "command", "hooks", "servers"))
def missing_module(subject: Subject, context: Context) -> Iterator[Finding]:
    """A script that is run imports or sources a file beside it that is absent, or that git ignores.

    Python's `import`, the shell's `source` and JavaScript's relative `import` and `require` are read.
    One that is tried, tested for or left to a build is passed over. Where Python might find an
    installed package of that name, it is a warning.

    Before:

        ==> report/SKILL.md <==
        Run `node scripts/total.mjs`.
        ==> report/scripts/total.mjs <==
        import { sum } from "./sum.mjs";

    After:

        ==> report/SKILL.md <==
        Run `node scripts/total.mjs`.
        ==> report/scripts/total.mjs <==
        import { sum } from "./sum.mjs";
        ==> report/scripts/sum.mjs <==
    """
    catalog = context.catalog
    scripts = scripts_run(subject, catalog)
    for script in scripts:
        path = script.document.path
        for ref in imports_in(subject, script.document):
            is_ignored = bool(ref.target) and _is_ignored(ref, subject, catalog)
            if (ref.target and not is_ignored) or re.search(_MADE_LATER, ref.path) or not is_unconditional(ref):
                continue
            if is_ignored:
                message = f"`{basename(path)}` needs `{ref.text}`, which git ignores, so it fails in every clone."
                yield Finding(path, ref.span, message, "Add it with `git add --force`, or mend .gitignore.")
                continue
            is_searched = script.language == "python" and not ref.path.startswith(".")
            if is_searched and (_may_be_installed(ref, subject) or _may_be_elsewhere(ref, scripts, subject, catalog)):
                continue
            message = f"`{basename(path)}` needs `{ref.text}`, which does not exist{_where(ref)}."
            advice = "Add the file, or correct the name."
            yield Finding(path, ref.span, message, advice, severity="warning" if is_searched else None)


def _where(ref: Ref) -> str:
    """A name that is taken from a package does not show the package."""
    is_member = "/" in ref.path and ref.text == basename(ref.path) and ref.text.isidentifier()
    return f": `{parent(ref.path)}/` has no such module, and no `__init__.py`" if is_member else ""


def _is_ignored(ref: Ref, subject: Subject, catalog: Catalog) -> bool:
    repository = None if subject.place.installed else subject.place.repository
    return catalog.is_ignored(ref.target or "/", repository) and not catalog.is_ignored(ref.document.path, repository)


def _may_be_installed(ref: Ref, subject: Subject) -> bool:
    """A folder of scripts is often named after the package that they use."""
    top = ref.path.partition("/")[0]
    if HOMEMADE.fullmatch(top) or any(name.endswith(f"{top}/__init__.py") for name in subject.contents):
        return False
    declared = rf"(?im)(?:\b(?:install|add|with|dependencies)\b.{{0,200}}[ \"']|^[# ]*\"?){top}(?![\w/.-])"
    pages = (*subject.markdown(), *map(subject.read, subject.files((".txt", ".toml"))))
    header = "\n".join(re.findall(r"(?m)^#.*", ref.document.text))
    is_inside = f"/{top}/" in ref.document.path[len(subject.folder) :]
    return is_inside or any(re.search(declared, text) for text in (header, *(page.text for page in pages)))


def _may_be_elsewhere(ref: Ref, scripts: list[Script], subject: Subject, catalog: Catalog) -> bool:
    """Whether Python may be sent to another folder that holds it. Only a detour leads into another skill."""
    texts = (document.text for document in (*subject.markdown(), *(script.document for script in scripts)))
    detours = [line for text in texts for line in re.findall(_DETOUR, text)]
    if any(re.search(_UNKNOWABLE, line) for line in detours):
        return True
    namesakes = [path for suffix in (".py", "") for path in catalog.paths_ending(ref.path + suffix)]
    return any(detours or not (owner := catalog.owner(path)) or owner.real == subject.real for path in namesakes)
