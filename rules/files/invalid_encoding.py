from collections.abc import Iterator

from skilllint.api import Context, Finding, Span, Subject, rule
from skilllint.model.paths import basename
from skilllint.parse.document import encode


@rule("warning")
def invalid_encoding(skill: Subject, context: Context) -> Iterator[Finding]:
    """A page that the skill bundles is not UTF-8.

    Its dashes, accents and symbols reach the model as replacement characters. For SKILL.md itself, see
    `unloadable`.

    Before:

        ==> report/SKILL.md <==
        Read `references/rates.md`.
        ==> report/references/rates.md <==
        Postage is <U+DCA3>3.

    After:

        ==> report/SKILL.md <==
        Read `references/rates.md`.
        ==> report/references/rates.md <==
        Postage is £3.
    """
    for page in skill.markdown()[1:]:
        name = basename(page.path)
        if page.is_utf16:
            yield Finding(page.path, None, f"`{name}` is UTF-16, which tools treat as binary.", "Save it as UTF-8.")
        elif (offset := page.first_bad_byte) is not None:
            byte = encode(page.text[offset]).hex().upper()
            message = f"The byte 0x{byte} in `{name}` is not UTF-8, so the model reads a replacement character."
            yield Finding(page.path, Span(offset, offset + 1), message, "Save the file as UTF-8.")
