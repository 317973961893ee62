import re
from collections.abc import Iterator

from skilllint.api import Catalog, Context, Document, Finding, Skill, Span, rule
from skilllint.catalog.skill import ENTRY_FILE
from skilllint.model.paths import basename, inside, parent, relative
from skilllint.references.breaks import broken_names, broken_paths
from skilllint.references.names import is_known


@rule("error")
def deleted_target(skill: Skill, context: Context) -> Iterator[Finding]:
    """The commit deletes a file or a skill that this skill still mentions.

    It needs `--staged`, which the pre-commit hooks pass. Git says that the thing was there until now,
    so even a passing mention counts, in a script too, where the other reference rules would have doubts.
    """
    catalog = context.catalog
    words = _deleted_words(skill, catalog)
    if not words:
        return
    reported = [(each.mention, each.judgement) for each in broken_paths(skill, catalog)]
    taken = [mention for mention, judgement in (*reported, *broken_names(skill, catalog)) if judgement.hard]
    for document in skill.texts():
        for word, pattern in words.items() if "CHANGELOG" not in document.path else ():
            for match in re.finditer(pattern, document.text) if basename(word) in document.text else ():
                span = Span(*match.span(1))
                if not any(m.document is document and m.start < span.end and span.start < m.end for m in taken):
                    yield _finding(document, span, word, skill)


def _finding(document: Document, span: Span, word: str, skill: Skill) -> Finding:
    message = f"This commit deletes `{word}`, which the skill `{skill.id}` still uses."
    return Finding(document.path, span, message, "Keep it, or remove this reference.")


def _deleted_words(skill: Skill, catalog: Catalog) -> dict[str, str]:
    """How this skill would spell each deleted thing, with a pattern that finds it."""
    words = {}
    for path in catalog.settings.deleted:
        if basename(path) == ENTRY_FILE:
            name = basename(parent(path))
            if not is_known(name, skill, catalog):
                marked = r"(?:`|\*\*|(?<![^\s`(])/)" if "-" in name else r"(?:`/)"
                words[name] = (
                    rf"(?:{marked}|\.\./|skills/|(?<![\w-])(?=[\w-]+[`*]* skill\b))({re.escape(name)})(?![\w-])"
                )
        elif inside(path, skill.folder):
            name = relative(path, skill.folder)
            if not any(other.endswith(f"/{name}") for other in skill.contents) and not name.startswith("README"):
                words[name] = rf"(?:(?<![\w./-])|(?<=[.}}>]/))({re.escape(name)})(?![\w-]|\.\w)"
        else:
            name = "/".join(path.split("/")[-3:])
            words[name] = rf"(?<![\w-])({re.escape(name)})(?![\w-]|\.\w)"
    return words
