"""The scripts that a subject has the agent or a host run, and those that they load in turn."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.documents.document import Document
from skilllint.model.caching import derived
from skilllint.model.paths import basename, inside
from skilllint.references.imports import SCRIPT_SUFFIXES, Language, imports_in, language_of
from skilllint.references.launches import launches
from skilllint.references.mention import Mention
from skilllint.references.paths import markdown_paths
from skilllint.references.ref import Ref

_INTERPRETER = (
    r"(?<![\w.-])(python[\d.]*|(?:uv|deno|bun) run|(?:ba|z)?sh|source|node|bun|tsx|ts-node)(?: -[\w=,.-]+){0,6} +[\"']?"
)
_OPENS_COMMAND = r"(?i)(?:(?:\b(?:run|execute|call):? |!)`|(?:&&|\||^\$) )\"?$"


# How it starts: "named" after an interpreter, or imported, or left to the agent; "by_path", so that its `#!` line
# is read; or "by_host", as the command of a hook or a server.
Start = Literal["named", "by_path", "by_host"]


class Script(NamedTuple):
    document: Document
    language: Language
    start: Start


@derived
def scripts_run(subject: Subject, catalog: Catalog) -> list[Script]:
    """Only the subject's own, its plugin's or its repository's. Templates and samples are not run."""
    started: dict[str, Start] = {}
    for path, start in _started(subject, catalog):
        if started.get(path, "named") == "named":
            started[path] = start
    place, scripts, pending = subject.place, [], list(started)
    homes = [home for home in (subject.folder, place.plugin and place.plugin.path, place.repository) if home]
    for path in pending:  # grows with what each one imports
        if any(inside(path, home) for home in homes) and (language := language_of(subject.read(path))):
            scripts.append(Script(subject.read(path), language, started[path]))
            for ref in imports_in(subject, subject.read(path)):
                file = f"{ref.target}/__init__.py" if ref.target and subject.tree.listing(ref.target) else ref.target
                if file and file not in started and subject.tree.kind(file) == "file":
                    started[file] = "named"
                    pending.append(file)
    return scripts


def _started(subject: Subject, catalog: Catalog) -> Iterator[tuple[str, Start]]:
    if subject.kind != "skill" or subject.frontmatter.get("hooks"):
        for script in (script for launch in launches(subject, catalog) for script in launch.scripts):
            if script.runs and script.ref.target and not script.interpreter.startswith("python2"):
                yield script.ref.target, "named" if script.interpreter else "by_host"
    if not subject.document.is_markdown:
        return
    for ref in markdown_paths(subject, catalog):
        if ref.target and _is_script(ref, subject) and (start := _start(ref, subject, catalog)):
            yield ref.target, start
    bundled = {basename(name): name for name in subject.contents if name.endswith(SCRIPT_SUFFIXES)}
    for page in subject.markdown() if bundled else ():
        yield from ((_main(ref.target, subject), "named") for ref in imports_in(subject, page) if ref.target)
    # A bare file name is no reference, but after an interpreter it is plain enough.
    text = subject.document.text
    for name in (name for name, path in bundled.items() if path in (name, f"scripts/{name}")):
        before = text[max((at := text.find(f" {name}")) - 120, 0) : at + 1]
        if (interpreter := re.search(f"{_INTERPRETER}$", before)) and not interpreter[1].startswith("python2"):
            yield f"{subject.folder}/{bundled[name]}", "named"


def _main(module: str, subject: Subject) -> str:
    return f"{module}/__main__.py" if subject.tree.listing(module) else module


def _is_script(ref: Ref, subject: Subject) -> bool:
    path = ref.target or ""
    return (path.endswith(SCRIPT_SUFFIXES) or "." not in basename(path)) and subject.tree.kind(path) == "file"


def _start(ref: Ref, subject: Subject, catalog: Catalog) -> Start | None:
    """None if the mention does not run the script."""
    mention = Mention(ref, subject, catalog)
    before = mention.line_before[-120:]
    if interpreter := re.search(f"{_INTERPRETER}$", before):
        return None if interpreter[1].startswith("python2") else "named"
    if re.search(_OPENS_COMMAND, before):
        is_command = ref.path.startswith("./") or before.endswith("!`") or not before.endswith("`")
        return "by_path" if is_command or (ref.base != "relative" and mention.line_after[:1] == " ") else "named"
    is_continued = ref.document.text[max(ref.span.start - 40, 0) : ref.span.start].rstrip(' \t\r\n"').endswith("\\")
    if not before.strip(' \t"') and not is_continued and mention.in_shell:
        return "by_path"
    is_tool = (ref.target or "").startswith((f"{subject.folder}/scripts/", f"{subject.folder}/bin/"))
    return "named" if is_tool and not re.search("template|example|sample|stub", ref.path) else None
