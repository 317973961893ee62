"""The scripts that a subject has the agent or a host run, and those that they load in turn."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.paths import basename, inside, parent
from skilllint.model.regex import regex
from skilllint.model.sample_paths import is_sample
from skilllint.parse.document import Document
from skilllint.parse.grammars import Language
from skilllint.parse.interpreters import interpreter_before
from skilllint.parse.ref import Ref
from skilllint.parse.shell import commands_in
from skilllint.references import cues
from skilllint.references.mention import REACH, Mention, occurrences
from skilllint.references.paths import markdown_paths
from skilllint.scripts.imports import SCRIPT_SUFFIXES, imports_in, language_of
from skilllint.scripts.launches import RUNNABLE_SUFFIXES, launches

_TOLD_TO_RUN = regex(r"(?i)\b(?:run|execute|call):? `\"?\Z")
_PROMPT = regex(r"^\s*\S*\$ ")
_TOOL_FOLDERS = ("scripts/", "bin/")


class Script(NamedTuple):
    """`by_host` means that it is itself the command of a hook or a server, with no interpreter named."""

    document: Document
    language: Language
    by_host: bool


@derived
def scripts_run(subject: Subject, catalog: Catalog) -> list[Script]:
    """Only the subject's own, its plugin's or its repository's. Templates and samples are not run."""
    launched = list(_launched(subject, catalog))
    by_host = {path for path, is_program in launched if is_program}
    pending = list(dict.fromkeys([*(path for path, _ in launched), *_mentioned(subject, catalog)]))
    seen, place, scripts = set(pending), subject.place, []
    homes = [home for home in (subject.folder, place.plugin and place.plugin.path, place.repository) if home]
    for path in pending:  # grows with what each one imports
        if any(inside(path, home) for home in homes) and (language := language_of(subject.read(path))):
            scripts.append(Script(subject.read(path), language, path in by_host))
            for file in _imported(subject, subject.read(path), "__init__.py"):
                if file not in seen:
                    seen.add(file)
                    pending.append(file)
    return scripts


@derived
def started_by_path(subject: Subject, catalog: Catalog) -> set[str]:
    """The scripts that its pages start with no interpreter, so that the system reads their `#!` lines."""
    return {path for path, ref in script_refs(subject, catalog) if is_command(ref, subject, catalog)}


@derived
def script_refs(subject: Subject, catalog: Catalog) -> list[tuple[str, Ref]]:
    """Each mention of a file that may be a script, after that file's path."""
    refs = markdown_paths(subject, catalog) if subject.document.is_markdown else ()
    return [(ref.target, ref) for ref in refs if ref.target and _may_be_script(ref.target, subject)]


def is_command(ref: Ref, subject: Subject, catalog: Catalog) -> bool:
    """In prose, "run `scripts/x.py`" leaves the interpreter to the agent, and "run `./x.py`" does not."""
    if ref.kind != "path":
        return False
    mention = Mention(ref, subject, catalog)
    before = mention.line_before.rstrip('"')
    if before.endswith("!`"):
        return True
    if before.endswith("`"):
        is_explicit = ref.path.startswith("./") or ref.base != "relative"
        has_arguments = re.match(r"\"? [-\w<\"$]", mention.line_after)
        return is_explicit and bool(has_arguments or cues.RUN.closing(mention.before, 1))
    return _is_the_program(mention)


def _is_the_program(mention: Mention) -> bool:
    """Whether a shell would take the path for a program. What follows it is often no shell, so it is left out."""
    before = mention.document.text[max(mention.start - REACH, 0) : mention.start].removesuffix('"')
    line = re.sub(r"\\\r?\n", " ", before).rpartition("\n")[2]
    if not re.search(r"(?:^|[;&|($]|=\S* |\b(?:exec|then|do) )\s*\Z", line) or not _is_in_shell_code(mention):
        return False  # most paths are spared both parsers
    source = _PROMPT.sub("", line) + "program"
    return any(command.words[0].span == (len(source) - len("program"), len(source)) for command in commands_in(source))


def _is_in_shell_code(mention: Mention) -> bool:
    is_unlabelled = mention.block.is_code and not mention.block.language
    return mention.in_shell or (is_unlabelled and mention.ref.path.startswith("./"))


def _launched(subject: Subject, catalog: Catalog) -> Iterator[tuple[str, bool]]:
    """The scripts of hooks and servers, and whether each is the program."""
    if subject.kind == "skill" and not subject.frontmatter.get("hooks"):
        return
    for launch in launches(subject, catalog):
        for script in launch.scripts:
            if script.runs and script.ref.target and not script.interpreter.startswith("python2"):
                yield script.ref.target, not script.interpreter


def _mentioned(subject: Subject, catalog: Catalog) -> Iterator[str]:
    """The scripts that its pages have the agent run: by path, with `python -m`, or by a bare name."""
    for path, ref in script_refs(subject, catalog):
        if _is_run(path, ref.document, ref.span.start, subject) or is_command(ref, subject, catalog):
            yield path
    bundled = subject.files(SCRIPT_SUFFIXES) if subject.document.is_markdown else []
    for page in subject.markdown() if bundled else ():
        yield from _imported(subject, page, "__main__.py")
    at_hand = (subject.folder, f"{subject.folder}/scripts")
    yield from (path for path in bundled if parent(path) in at_hand and _is_run_by_name(path, subject))


def _is_run_by_name(path: str, subject: Subject) -> bool:
    page = subject.document
    bare = (at for at in occurrences(page.text, basename(path)) if page.text.endswith((" ", "`"), 0, at))
    return any(_is_run(path, page, at, subject) for at in bare)


def _is_run(path: str, page: Document, offset: int, subject: Subject) -> bool:
    """Whether the mention at `offset` follows an interpreter or "run", or names one of the skill's tools."""
    if interpreter := interpreter_before(page.text, offset):
        return not interpreter.startswith("python2")
    if _TOLD_TO_RUN.search(page.text[max(offset - 20, 0) : offset]):
        return True
    below = path.removeprefix(f"{subject.folder}/")
    return below.startswith(_TOOL_FOLDERS) and not is_sample(below)


def _imported(subject: Subject, document: Document, package_file: str) -> Iterator[str]:
    for target in (ref.target for ref in imports_in(subject, document) if ref.target):
        file = f"{target}/{package_file}" if subject.tree.listing(target) else target
        if subject.tree.kind(file) == "file":
            yield file


def _may_be_script(path: str, subject: Subject) -> bool:
    return (path.endswith(RUNNABLE_SUFFIXES) or "." not in basename(path)) and subject.tree.kind(path) == "file"
