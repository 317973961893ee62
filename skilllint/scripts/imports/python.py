"""Python's `import`, and `python -m`."""

import sys
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import basename, inside, join, lineage, normal, parent, relative
from skilllint.model.regex import regex
from skilllint.model.tree import Tree
from skilllint.parse.document import Document
from skilllint.parse.ref import Ref

if TYPE_CHECKING:
    import ast

SUFFIXES = (".py",)
_STATEMENT = regex(r"(?m)^[\ufeff \t]*+(?:from[ \t]++([\w.]++)[ \t]++)?import\b[ \t]*+(\([^()]{0,4000}+\)|[\w., \t]++)")
_NAME = regex(r"#.*|([\w.]+)(?:\s+as\s+\w+)?")
_ALIAS = regex(r"[ \t]+as\b")
_RUN = regex(r"(?:python[\d.]{0,4}|uv run)(?: -[A-Za-ln-z]+){0,3} -m (\w+(?:\.\w+)*)(?![\w-]|\.[<{$*])")
_PATH_LINE = regex(r"sys\.path\.(?:insert|append)\((.{0,200}__file__.{0,200})")
_QUOTED_NAME = regex(r"""["']([\w./-]+)["']""")
_COMPILED = (".so", ".pyd", ".pyx")
# What authors call their own modules, and publishers do not call their packages.
HOMEMADE = regex(r"scripts|lib|utils?|helpers?|common|shared|core|_(?!pytest|cffi|yaml|distutils|winreg)[a-z]\w+")


def imports(subject: Subject, document: Document) -> Iterator[Ref]:
    tree, bases = subject.tree, [*_bases(subject, document), *_added_to_the_path(subject, document)]
    for statement in _STATEMENT.finditer(document.text):
        names = [Span(*name.span(1)) for name in _NAME.finditer(document.text, *statement.span(2)) if name[1]]
        if not statement[1]:
            modules = (_module(tree, document, span, bases) for span in names)
            yield from (ref for ref in modules if ref and not _is_namespace(tree, ref))
        elif module := _module(tree, document, Span(*statement.span(1)), bases):
            yield from _with_members(tree, module, names)


def modules_run(subject: Subject, document: Document) -> Iterator[Ref]:
    for match in _RUN.finditer(document.text) if " -m " in document.text else ():
        bases = [*_bases(subject, document), f"{subject.folder}/scripts"]
        ref = _module(subject.tree, document, Span(*match.span(1)), bases)
        if ref and (not _is_namespace(subject.tree, ref) or "__main__.py" in subject.tree.listing(ref.target or "")):
            yield ref


def is_run(ref: Ref) -> bool:
    return ref.document.text.endswith("-m ", 0, ref.span.start)


def respelled(ref: Ref, target: str, moved: Callable[[str], str]) -> str | None:
    if target.endswith(_COMPILED):
        return ref.text if moved(target) == target and moved(ref.document.path) == ref.document.path else None
    is_relative = ref.text.startswith(".")
    base = target.removesuffix(".py").removesuffix(f"/{ref.path}")
    is_beside = is_relative or (base == parent(ref.document.path) and not is_run(ref))
    start = parent(moved(ref.document.path)) if is_beside else moved(base)
    names = relative(moved(target), start).removesuffix(".py").split("/")
    climbs = names.count("..")
    if not all(map(str.isidentifier, names[climbs:])) or (climbs and not is_relative):
        return None
    dots = "." * (climbs + 1) if is_relative else ""
    text = dots + ".".join(names[climbs:])
    if text == ref.text or is_run(ref) or ref.document.text.endswith("from ", 0, ref.span.start):
        return text
    # The code goes on using the name that the import binds.
    if _ALIAS.match(ref.document.text, ref.span.end) and len(names) == ref.text.count(".") + 1:
        return text
    return f"{text} as {ref.text}" if "." not in text + ref.text else None


def is_unconditional(ref: Ref) -> bool:
    return ref.document.region(ref.span).line in _unconditional_lines(ref.document)


def _bases(subject: Subject, document: Document) -> list[str]:
    """The script's folder, and those above it in the skill, from which `-m` or a line on `sys.path` finds it."""
    own = parent(document.path)
    is_member = "__init__.py" in subject.tree.listing(own) and basename(own) != "scripts"
    above = [folder for folder in lineage(parent(own)) if inside(folder, subject.folder)]
    if is_member and "__main__" not in document.text:
        return above or [parent(own)]
    return [own, *above]


def _added_to_the_path(subject: Subject, document: Document) -> Iterator[str]:
    """The folders that a line on `sys.path` names from the script's own place. Of several that fit, the nearest."""
    top = subject.place.repository or subject.folder
    for line in _PATH_LINE.findall(document.text):
        if names := [name for name in _QUOTED_NAME.findall(line) if name.strip("./")]:
            starts = (folder for folder in lineage(parent(document.path)) if inside(folder, top))
            folders = (normal("/".join((start, *names))) for start in starts)
            yield from islice(filter(subject.tree.listing, folders), 1)


def _module(tree: Tree, document: Document, span: Span, bases: list[str]) -> Ref | None:
    text = document[span]
    dots = len(text) - len(text.lstrip("."))
    path = text[dots:].replace(".", "/")
    if dots:
        climb = "../" * (dots - 1) or "./"
        base = normal(join(parent(document.path), climb))
        target = _at(tree, document, base, path) if path else base
        return Ref(document, span, "import", target, path=climb + path)
    top = path.partition("/")[0]
    if top in sys.stdlib_module_names:
        return None
    holders = [base for base in bases if _at(tree, document, base, top)]
    if any(join(base, f"{top}.py") == document.path for base in holders):
        return None  # a script that is named after the package that it uses
    if holders or HOMEMADE.fullmatch(top):
        target = next((found for base in holders if (found := _at(tree, document, base, path))), None)
        return Ref(document, span, "import", target, path=path)
    return None


def _with_members(tree: Tree, module: Ref, names: list[Span]) -> Iterator[Ref]:
    """What is taken from a package may be a module. If the package has no `__init__.py`, it must be one."""
    document, is_namespace = module.document, _is_namespace(tree, module)
    members = []
    if module.target and tree.kind(module.target) == "folder":
        for span in names:
            target = _at(tree, document, module.target, document[span])
            members.append(module._replace(span=span, target=target, path=document[span]))
    if module.text.strip(".") and (not is_namespace or any(member.target for member in members)):
        yield module
    for member in members:
        if member.target:
            yield member
        elif is_namespace:
            yield member._replace(path=f"{module.path.rstrip('/')}/{member.path}")


def _is_namespace(tree: Tree, ref: Ref) -> bool:
    """Whether it leads to a mere folder, which any installed package of that name would beat."""
    return bool(ref.target and tree.kind(ref.target) == "folder" and "__init__.py" not in tree.listing(ref.target))


def _at(tree: Tree, document: Document, base: str, path: str) -> str | None:
    folder = join(base, path)
    entries = tree.listing(folder)
    if "__init__.py" not in entries and tree.kind(f"{folder}.py") == "file":
        return f"{folder}.py"
    if not entries:
        return _compiled_in(document, tree, parent(folder)).get(basename(folder))
    holds_code = any(name.endswith(".py") or "__init__.py" in tree.listing(f"{folder}/{name}") for name in entries)
    return folder if holds_code else None


@derived
def _compiled_in(importer: Document, tree: Tree, folder: str) -> dict[str, str]:
    return {name.partition(".")[0]: join(folder, name) for name in tree.listing(folder) if name.endswith(_COMPILED)}


@derived
def _unconditional_lines(document: Document) -> set[int]:
    import ast
    import warnings

    def statements(body: "list[ast.stmt]") -> Iterator[int]:
        for node in body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                yield from range(node.lineno, (node.end_lineno or node.lineno) + 1)
            elif isinstance(node, ast.FunctionDef) and node.name == "main":
                yield from statements(node.body)

    try:
        with warnings.catch_warnings(action="ignore"):
            return set(statements(ast.parse(document.data).body))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set()
