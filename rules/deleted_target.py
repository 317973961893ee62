import re
from collections.abc import Iterator
from typing import NamedTuple

from skilllint.api import Catalog, Context, Document, Finding, Span, Subject, rule
from skilllint.api.hosts import ENTRY_FILE
from skilllint.api.paths import basename, inside, lineage, parent, relative
from skilllint.api.prose import broken_names, broken_paths, is_known

_SCRIPT_SUFFIXES = (".sh", ".bash", ".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl", ".ps1")
_PATH_START = r"""(?:(?<![\w./-])|(?<=[.}>)"A-Z]/))"""  # it stands alone, or follows dots or a variable
_PATH_END = r"(?![\w-]|\.\w)"
_IMPORT = r"(?m)^[ \t]*(?:from \.?|(?:from \. )?import (?:[\w. ]+, *)*)"
_INVOKE = r"\b(?i:invoke|run|use|call|load|activate|(?:delegate|hand off|switch) to) (?:the )?"


class Spelling(NamedTuple):
    """`pattern` captures `word`, which stands for the deleted `name`."""

    name: str
    word: str
    pattern: str
    modules_in: str | None = None  # if set, only the Python files of this folder are searched

    def spans(self, document: Document) -> list[Span]:
        if self.modules_in and (parent(document.path) != self.modules_in or not document.path.endswith(".py")):
            return []
        matches = re.finditer(self.pattern, document.text) if self.word in document.text else ()
        return [Span(*match.span(1)) for match in matches]


@rule("error")
def deleted_target(skill: Subject, context: Context) -> Iterator[Finding]:
    """The commit deletes a file or a skill that this skill still mentions.

    It needs `--staged`, which the pre-commit hooks pass. Git says that the thing was there until now,
    so even a passing mention counts, in a script too, where the other reference rules would have doubts.
    """
    catalog = context.catalog
    spellings = [each for path in sorted(catalog.settings.deleted) for each in _spellings(path, skill, catalog)]
    if not spellings:
        return
    reported = [(each.mention, each.judgement) for each in broken_paths(skill, catalog)]
    hard = [mention for mention, judgement in (*reported, *broken_names(skill, catalog)) if judgement.hard]
    for document in skill.texts():
        taken = [mention.ref.span for mention in hard if mention.document.path == document.path]
        for spelling in spellings if "CHANGELOG" not in document.path else ():
            for span in spelling.spans(document):
                if not any(other.start < span.end and span.start < other.end for other in taken):
                    taken.append(span)
                    message = f"This commit deletes `{spelling.name}`, which the skill `{skill.id}` still uses."
                    yield Finding(document.path, span, message, "Keep it, or remove this reference.")


def _spellings(path: str, skill: Subject, catalog: Catalog) -> Iterator[Spelling]:
    """How this skill would refer to a deleted file."""
    if basename(path) == ENTRY_FILE:
        if not is_known(name := basename(parent(path)), skill, catalog):
            yield Spelling(name, name, _skill_pattern(name))
        return
    for base in dict.fromkeys(
        filter(None, (skill.folder, skill.place.plugin and skill.place.plugin.path, skill.place.repository))
    ):
        if inside(path, base) and not _has_namesake(name := relative(path, base), skill):
            yield Spelling(name, name, f"{_PATH_START}({re.escape(name)}){_PATH_END}")
    if not inside(path, skill.folder):
        if holder := _skill_folder(path, catalog):
            name = relative(path, parent(holder))
            yield Spelling(name, name, rf"(?<![\w-])({re.escape(name)}){_PATH_END}")
    elif path.endswith(_SCRIPT_SUFFIXES) and not _has_namesake(word := basename(path), skill):
        name, module = relative(path, skill.folder), word.removesuffix(".py")
        yield Spelling(name, word, f"{_PATH_START}({re.escape(word)}){_PATH_END}")
        if module != word and not catalog.tree.exists(path.removesuffix(".py")):
            yield Spelling(name, module, rf"{_IMPORT}({re.escape(module)})\b", parent(path))


def _skill_pattern(name: str) -> str:
    """A one-word name is also a plain word, so code or bold type alone does not make it a skill's."""
    word = re.escape(name)
    marked = r"`|\*\*" if "-" in name else rf"{_INVOKE}[`*]+(?={word}[`*])|\b[Ii]nvoke "
    slash = rf"(?<![^\s`(*])/(?!{word}[/.]\w)"
    return rf"(?:{marked}|{slash}|\.\./|skills/|(?<![\w-])(?=[\w-]+[`*]* skill\b))({word})(?![\w-])"


def _has_namesake(name: str, skill: Subject) -> bool:
    """Whether a mention of `name` may well mean some other file."""
    return name.startswith("README") or any(f"/{other}".endswith(f"/{name}") for other in skill.contents)


def _skill_folder(path: str, catalog: Catalog) -> str | None:
    """The folder of the skill that held `path`, which may be going too."""
    entries = (f"{folder}/{ENTRY_FILE}" for folder in lineage(parent(path)))
    held = (entry for entry in entries if entry in catalog.settings.deleted or catalog.tree.exists(entry))
    return next(map(parent, held), None)
