import re
from collections.abc import Iterator
from typing import Literal

from skilllint.api import Catalog, Context, Finding, Ref, Subject, derived, rule
from skilllint.hosts.kinds import WITH_SCRIPTS
from skilllint.model.paths import basename, parent
from skilllint.model.regex import regex
from skilllint.references.scripts_run import scripts_run
from skilllint.rules._required_imports import is_required
from skilllint.scripts.imports import imports_in
from skilllint.scripts.imports.python import HOMEMADE

_DETOUR = regex(r"(?:sys\.path\b|PYTHONPATH|addsitedir).{0,200}")
_UNKNOWABLE = regex(r"environ|getenv|cwd\(|home\(|expanduser|[\"']/|PYTHONPATH")


@rule("error", on=WITH_SCRIPTS)
def missing_module(subject: Subject, context: Context) -> Iterator[Finding]:
    """A script that is run imports or sources a local file that does not exist.

    Python's `import`, the shell's `source` and JavaScript's relative `import` and `require` are read. An import is
    left alone if the script catches its failure, tests for the file first, or expects a build to make it. A plain
    Python import may mean an installed package, so it is reported only for names such as `utils` or `_shared`, and
    as a warning. `--since` and `--staged` report the deletion of any other module.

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
    for script in scripts_run(subject, catalog):
        path = script.document.path
        for ref in imports_in(subject, script.document):
            if ref.target or not is_required(ref):
                continue
            is_searched = script.language == "python" and not ref.path.startswith(".")
            if is_searched and (_may_be_installed(ref, subject) or _may_be_elsewhere(ref, subject, catalog)):
                continue
            message = f"`{basename(path)}` needs `{ref.text}`, which does not exist{_where(ref)}."
            advice = "Add the file, or correct the name."
            yield Finding(path, ref.span, message, advice, severity="warning" if is_searched else None)


def _where(ref: Ref) -> str:
    """A name that is taken from a package does not show the package."""
    is_member = "/" in ref.path and ref.text == basename(ref.path) and ref.text.isidentifier()
    return f": `{parent(ref.path)}/` has no such module, and no `__init__.py`" if is_member else ""


def _may_be_installed(ref: Ref, subject: Subject) -> bool:
    """A folder of scripts is often named after the package that they use."""
    top = ref.path.partition("/")[0]
    if HOMEMADE.fullmatch(top) or _is_package(subject, top):
        return False
    return f"/{top}/" in ref.document.path[len(subject.folder) :] or top in _dependencies(subject, ref.document.path)


@derived
def _is_package(subject: Subject, top: str) -> bool:
    return any(f"/{name}".endswith(f"/{top}/__init__.py") for name in subject.contents)


@derived
def _dependencies(subject: Subject, script: str) -> set[str]:
    """Every word of the lists of requirements, of the lines that install, and of the script's inline metadata."""
    lines = [subject.read(path).text for path in subject.files((".txt", ".toml"))]
    lines += re.findall(r"(?m)^# +(?:dependencies|\").*", subject.read(script).text)
    lines += [line for page in subject.markdown() for line in re.findall(r"(?:install|add|--with) [^`\n]*", page.text)]
    return set(re.findall(r"\w+", " ".join(lines).lower()))


def _may_be_elsewhere(ref: Ref, subject: Subject, catalog: Catalog) -> bool:
    """Whether Python may be sent to another folder that holds it. Only a detour leads into another skill."""
    detours = _detours(subject, catalog)
    if detours == "unknown":
        return True
    owners = (catalog.owner(path) for suffix in (".py", "") for path in catalog.paths_ending(ref.path + suffix))
    return any(detours or not owner or owner.real == subject.real for owner in owners)


@derived
def _detours(subject: Subject, catalog: Catalog) -> Literal["nearby", "unknown"] | None:
    documents = (*subject.markdown(), *(script.document for script in scripts_run(subject, catalog)))
    lines = "\n".join(line for document in documents for line in _DETOUR.findall(document.text))
    if not lines:
        return None
    return "unknown" if _UNKNOWABLE.search(lines) else "nearby"
