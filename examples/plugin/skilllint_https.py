import re

from skilllint.api import Edit, Finding, Fix, Span, hookimpl, rule


@rule("warning", fixable=True)
def plain_http(skill, context):
    """An address does not use HTTPS.

    Before:

        Fetch http://example.com/rates.

    After:

        Fetch https://example.com/rates.
    """
    for match in re.finditer(r"http://(?!localhost)", skill.document.text):
        span = Span(*match.span())
        fix = Fix("Use HTTPS", (Edit(skill.entry, span, "https://"),), safe=True)
        yield Finding(skill.entry, span, "This address is not encrypted.", fix=fix)


@hookimpl
def skilllint_rules():
    return [plain_http]
