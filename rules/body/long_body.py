from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.model.tokens import estimate_tokens


@rule("warning", default=False, options={"max-lines": 500, "max-tokens": 5000})
def long_body(skill: Subject, context: Context) -> Iterator[Finding]:
    """The body of SKILL.md is long.

    All of it enters the context each time the skill is used, while a reference file is read only when
    it is needed.

    Before:

        <Total the sales. × 2000>

    After:

        Total the sales, as `references/method.md` describes.
    """
    body, advice = skill.document.body, "Move details into reference files."
    max_lines, max_tokens = context.options["max-lines"], context.options["max-tokens"]
    if (lines := len(body.splitlines())) > max_lines:
        yield Finding(skill.entry, None, f"The body has {lines:,} lines, and the limit is {max_lines:,}.", advice)
    elif (tokens := estimate_tokens(body)) > max_tokens:
        message = f"The body has about {tokens:,} tokens, and the limit is {max_tokens:,}."
        yield Finding(skill.entry, None, message, advice)
