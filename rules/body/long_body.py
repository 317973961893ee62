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
    body = skill.document.body
    for unit, size in ("lines", len(body.splitlines())), ("tokens", estimate_tokens(body)):
        if size > (limit := context.options[f"max-{unit}"]):
            message = f"The body has {'about ' * (unit == 'tokens')}{size:,} {unit}, and the limit is {limit:,}."
            yield Finding(skill.entry, None, message, "Move details into reference files.")
            return
