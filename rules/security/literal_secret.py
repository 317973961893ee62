from collections.abc import Iterator

from skilllint.api import EVERY_KIND, Catalog, Context, Document, Field, Finding, Subject, rule
from skilllint.catalog.components import values_with_role
from skilllint.model.regex import regex
from skilllint.parse.secrets import Credential, credentials_in, is_secret
from skilllint.rules._bundled import bundled_texts
from skilllint.rules._quoting import REACH, is_test_data

# A signed address names its key, and Firebase's keys are made to be sent to browsers.
_PUBLIC = regex(r"(?i)(?:Credential|AccessKeyId)=AKIA|firebase|authDomain")
_BAD_EXAMPLE = regex(r"(?i)❌|\b(?:bad|wrong|vulnerable|insecure|hard.?cod\w+)\b")


@rule("error", on=EVERY_KIND)
def literal_secret(subject: Subject, context: Context) -> Iterator[Finding]:
    """A file contains a credential in plain text.

    Everyone who can read the file has it. Every text file is searched for the formats of well-known
    vendors, and a server's `env` and `headers` also for any value under a name such as `TOKEN`. The value
    is never shown. Placeholders, the vendors' own examples and files that git ignores are left alone. It is
    an info in test data, beside a warning against such keys, and in what is installed, which may be private.

    Before:

        ==> /tracker.yaml <==
        name: local/tracker
        mcp_servers:
          - name: tracker
            command: tracker-mcp
            env:
              TRACKER_TOKEN: not-a-real-one

    After:

        ==> /tracker.yaml <==
        name: local/tracker
        mcp_servers:
          - name: tracker
            command: tracker-mcp
            env:
              TRACKER_TOKEN: "${TRACKER_TOKEN}"
    """
    advice = "Revoke it, and take the new one from the environment."
    found = []
    for document in bundled_texts(subject, context.catalog):
        for credential in credentials_in(document.text):
            start, end = credential.span
            around = document.text[max(start - REACH, 0) : end + REACH]
            is_public = document.text.startswith(("AKIA", "AIza"), start) and _PUBLIC.search(around)
            if not credential.is_placeholder and not is_public:
                found.append((document.path, start))
                finding = Finding(document.path, credential.span, f"This is {credential.name} in plain text.", advice)
                is_harmless = _is_private(subject, context.catalog) or _is_doubtful(subject, document, credential)
                yield finding._replace(severity="info") if is_harmless else finding
    for field in _server_settings(subject, context.catalog):
        start, end = field.value.span
        is_reported = any(path == subject.entry and start <= at < end for path, at in found)
        is_placeholder = any(each.is_placeholder for each in credentials_in(field.value.text))
        if not is_reported and not is_placeholder and is_secret(field.key, field.value.text):
            advice = "Write `${NAME}` to take it from the environment, and revoke this one."
            finding = Finding(subject.entry, field.key_span, f"`{field.key}` contains a secret in plain text.", advice)
            yield finding._replace(severity="info") if _is_private(subject, context.catalog) else finding


def _is_private(subject: Subject, catalog: Catalog) -> bool:
    """It is installed and in no repository, or git ignores it."""
    repository = subject.place.repository
    return catalog.is_ignored(subject.real, repository) if repository else subject.place.installed


def _is_doubtful(subject: Subject, document: Document, credential: Credential) -> bool:
    line = document.line_at(credential.span.start)
    lead = document.text[max(line.start - 80, credential.span.start - REACH, 0) : credential.span.start]
    is_shown = document.is_markdown and _BAD_EXAMPLE.search(lead)
    return bool(is_shown or is_test_data(subject, document))


def _server_settings(subject: Subject, catalog: Catalog) -> Iterator[Field]:
    composed = subject.frontmatter.get("mcp_servers") if subject.kind == "composed" else None
    for server in (
        composed.items if composed else [placed.value for _, placed in values_with_role("server", subject, catalog)]
    ):
        for table in filter(None, (server.get("env"), server.get("headers"))):
            yield from table.fields
