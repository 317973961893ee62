"""What one file shows by its text alone: the addresses, variables and credential files that it names, and so on."""

import re
from collections.abc import Iterable, Iterator

from skilllint.api import Document, Span
from skilllint.model.regex import regex
from skilllint.model.tree import Tree
from skilllint.parse.masking import mask
from skilllint.parse.masking.in_text import USER_INFO
from skilllint.rules._bundled import is_script
from skilllint.rules.security._hidden import ALT_TEXT, hidden_texts
from skilllint.rules.security._running import decoded_runs, downloaded_runs
from skilllint.vet.bundle import PROGRAM_STARTS
from skilllint.vet.capabilities import Fact

# A user's name, a password and a query are left out, as they may be secrets.
_ADDRESS = regex(rf"""(?x) \b (?P<scheme>(?:https?|wss?|ftp|ssh)://) (?: {USER_INFO} | [^\s/@"'<>`]{{1,300}}+@ )?
    (?P<host>[\w$\[{{][^\s"'<>`)?#\\|,;/]*+) (?P<path>[^\s"'<>`)?#\\|,;]*+)""")
_VARIABLE = regex(r"""(?x) (?: \$\{? | \$env: | process\.env\.
  | (?:environ(?:\.get)?|getenv|Getenv|\benv(?:\.get)?|\bENV) [(\[] ["'] ) ([A-Z][A-Z\d_]{2,}+)\b""")
_ORDINARY_VARIABLE = regex(r"ARGUMENTS|CLAUDE_(SKILL_DIR|PLUGIN_ROOT|PROJECT_DIR)|BASH_\w+|HOME|PATH|PWD|RANDOM|TMPDIR")
_ASSIGNED = regex(r"(?m)\b([A-Z][A-Z\d_]*+)=(?![\"']?\$\{?\1\b)|\b(?:for|read(?: -\w+)*) ([A-Z][A-Z\d_]*+)")
_CREDENTIAL_FILE = regex(r"""(?x) (?<![\w.-]) (?:
    \.(?:ssh|aws|gnupg|kube|azure) (?![\w-]) (?:/[\w.*-]*\w)? | id_(?:rsa|ed25519|ecdsa)\b(?!\.pub)
  | \.(?:netrc|npmrc|pypirc|pgpass|git-credentials|credentials\.json|claude\.json|(?:bash|zsh)_history)\b
  | \.env (?!\.(?:example|sample|template)) (?:\.\w+)? (?![\w(\[-])
  | \.docker/config\.json | \.config/(?:gh|gcloud)\b | \.codex/auth\.json | etc/shadow | Keychains | Login[ ]Data )""")
_CREDENTIAL_HINTS = (r"\.(?<![\w.-]\.)[a-z]", "id_", "etc/shadow", "Keychains", "Login Data")


def traces_in(document: Document, tree: Tree) -> Iterator[Fact]:
    text = document.text
    yield from _executable(document, tree)
    for kind, runs in ("downloaded_code", downloaded_runs), ("decoded_code", decoded_runs):
        yield from (Fact.at(document, span, kind, document.masked.text[slice(*span)]) for span in runs(text))
    for span, form, _ in hidden_texts(document):
        if form != ALT_TEXT:
            yield Fact.at(document, span, "hidden_text", document.masked.text[slice(*span)])
    yield from _addresses(document)
    yield from _variables(document)
    if not document.path.endswith("/.gitignore"):
        for match in _on_lines_with(_CREDENTIAL_HINTS, _CREDENTIAL_FILE, text):
            yield Fact.at(document, Span(*match.span()), "credential_file", match[0])


def _executable(document: Document, tree: Tree) -> Iterator[Fact]:
    text = document.text
    if document.is_binary and document.data.startswith(PROGRAM_STARTS):
        yield Fact("executable", "a compiled program", document.path)
    elif is_script(document) or (tree.mode(document.path) & 0o100 and not document.is_markdown):
        runner = document.masked.text.partition("\n")[0][2:100] if text.startswith("#!") else ""
        yield Fact.at(document, Span(0, 0), "executable", f"a script for {runner}" if runner else "a script")


def _addresses(document: Document) -> Iterator[Fact]:
    text = document.text
    for match in _on_lines_with(("://",), _ADDRESS, text):
        span = Span(*match.span())
        kind = "link" if _is_prose(document, span) else "address"
        # The host is told even where the value is hidden, since it says where data goes.
        path = "/…" if document.masked.hides(Span(*match.span("path"))) else match["path"]
        region = document.region(span)
        address = mask(match["scheme"] + match["host"] + path).rstrip(".:*]")
        yield Fact(kind, address, document.path, region.line, region.column)


def _variables(document: Document) -> Iterator[Fact]:
    text = document.text
    used = _on_lines_with((r"\$", "env", "ENV"), _VARIABLE, text)
    unusual = [match for match in used if not _ORDINARY_VARIABLE.fullmatch(match[1])]
    assigned = {name for names in _ASSIGNED.findall(text) for name in names} if unusual else ()
    for match in unusual:
        if not (match[1] in assigned and match[0][0] == "$"):
            yield Fact.at(document, Span(*match.span()), "variable", match[1])


def _on_lines_with(hints: Iterable[str], pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    """Find a pattern whose every match lies in one line and holds a hint.

    Each hint is a pattern that starts with a literal, which makes it many times quicker to search for.
    """
    lines = set()
    for hint in map(re.compile, hints):
        end = 0
        while found := hint.search(text, end):
            end = text.find("\n", found.start()) + 1 or len(text)
            lines.add((text.rfind("\n", 0, found.start()) + 1, end))
    return (match for line in sorted(lines) for match in pattern.finditer(text, *line))


def _is_prose(document: Document, span: Span) -> bool:
    if not document.is_markdown:
        return "/LICENSE" in document.path
    return span.start >= document.body_start and not document.syntax.is_code_at(span.start)
