"""The scripts that a subject has the agent or a host run, and those that they load in turn."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.documents.document import BOM, Document
from skilllint.model.caching import derived
from skilllint.model.paths import basename, inside
from skilllint.references.declared import declared_refs
from skilllint.references.imports import SCRIPT_SUFFIXES, Language, imports_in, language_of
from skilllint.references.mention import Mention
from skilllint.references.paths import markdown_paths
from skilllint.references.ref import Ref

_INTERPRETER = (
    r"(?<![\w.-])(python[\d.]*|(?:uv|deno|bun) run|(?:ba|z)?sh|source|node|bun|tsx|ts-node)(?: -[\w=,.-]+){0,6} +[\"']?"
)
_OPENS_COMMAND = r"(?i)(?:(?:\b(?:run|execute|call):? |!)`|(?:&&|\||^\$) )\"?$"


class Script(NamedTuple):
    document: Document
    language: Language
    is_direct: bool  # it is started by its own path, so its `#!` line is read


@derived
def scripts_run(subject: Subject, catalog: Catalog) -> list[Script]:
    """Only the subject's own, its plugin's or its repository's. Templates and samples are not run."""
    started: dict[str, bool] = {}
    for path, is_direct in _started(subject, catalog):
        started[path] = started.get(path) or is_direct
    place, scripts, pending = subject.place, [], list(started)
    homes = [home for home in (subject.folder, place.plugin and place.plugin.path, place.repository) if home]
    for path in pending:  # grows with what each one imports
        if any(inside(path, home) for home in homes) and (language := language_of(subject.read(path))):
            scripts.append(Script(subject.read(path), language, started[path]))
            for ref in imports_in(subject, subject.read(path)):
                file = f"{ref.target}/__init__.py" if ref.target and subject.tree.listing(ref.target) else ref.target
                if file and file not in started and subject.tree.kind(file) == "file":
                    started[file] = False
                    pending.append(file)
    return scripts


def _started(subject: Subject, catalog: Catalog) -> Iterator[tuple[str, bool]]:
    if subject.kind != "skill" or subject.frontmatter.get("hooks"):
        declared = declared_refs(subject, catalog)
        yield from ((ref.target, False) for ref in declared if ref.target and _is_script(ref, subject))
    if not subject.document.is_markdown:
        return
    for ref in markdown_paths(subject, catalog):
        if ref.target and _is_script(ref, subject):
            yield from ((ref.target, is_direct) for is_direct in _uses(ref, subject, catalog))
    bundled = {basename(name): name for name in subject.contents if name.endswith(SCRIPT_SUFFIXES)}
    for page in subject.markdown() if bundled else ():
        yield from ((_main(ref.target, subject), False) for ref in imports_in(subject, page) if ref.target)
    # A bare file name is no reference, but after an interpreter it is plain enough.
    for match in re.finditer(rf"{_INTERPRETER}([\w-]+\.\w+)", subject.document.text) if bundled else ():
        if bundled.get(match[2]) in (match[2], f"scripts/{match[2]}") and match[1] != "python2":
            yield f"{subject.folder}/{bundled[match[2]]}", False


def _main(module: str, subject: Subject) -> str:
    return f"{module}/__main__.py" if subject.tree.listing(module) else module


def _is_script(ref: Ref, subject: Subject) -> bool:
    path = ref.target or ""
    return (path.endswith(SCRIPT_SUFFIXES) or "." not in basename(path)) and subject.tree.kind(path) == "file"


def _uses(ref: Ref, subject: Subject, catalog: Catalog) -> list[bool]:
    """If the mention runs the script, whether it does so directly."""
    mention = Mention(ref, subject, catalog)
    before = mention.line_before[-120:]
    if interpreter := re.search(f"{_INTERPRETER}$", before):
        return [] if interpreter[1].startswith("python2") else [False]
    is_anchored = ref.path.startswith("./") or ref.base != "relative"
    if re.search(_OPENS_COMMAND, before):
        return [is_anchored or not before.endswith("`")]
    has_shebang = subject.read(ref.target or "").text.startswith(("#!", f"{BOM}#!"))
    if not before.strip(' \t"') and has_shebang and mention.in_shell:
        return [True]
    is_tool = (ref.target or "").startswith((f"{subject.folder}/scripts/", f"{subject.folder}/bin/"))
    return [False] if is_tool and not re.search("template|example|sample|stub", ref.path) else []
