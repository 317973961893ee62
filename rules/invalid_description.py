from collections.abc import Iterator

from skilllint.api import Context, Field, Finding, Fix, Span, Subject, rule
from skilllint.api.hosts import SPEC, verdict
from skilllint.fixers.frontmatter import replace_value


@rule("warning", fixable=True)
def invalid_description(skill: Subject, context: Context) -> Iterator[Finding]:
    """`description` is missing, empty or not text.

    It is what the model chooses a skill by. Claude Code makes do with the first line of the body, and
    the other hosts mostly drop the skill. The fix is safe only for a number or a boolean, which it merely quotes.

    Before:

        ---
        name: report
        description: [Totals sales]
        ---

    After:

        ---
        name: report
        description: "[Totals sales]"
        ---
    """
    frontmatter = skill.frontmatter
    field = frontmatter.by_key.get("description")
    if not frontmatter.parsed or (field and field.value.kind == "text" and field.value.text.strip()):
        return
    if field:
        fault, cause, meant = _diagnose(skill, field)
    elif any(key.lower() == "description" for key in frontmatter.by_key):
        return  # a misspelled key
    else:
        fault, cause, meant = "no_description", "The frontmatter has no `description`", None
    harm = verdict(fault, skill.hosts)
    if harm or SPEC in skill.hosts:
        fix = None
        if field and meant:
            edit = replace_value(skill, field._replace(value=field.value._replace(span=meant[1])), meant[0])
            fix = Fix("Make it one line of text", (edit,), safe=fault == "not_a_string")
        advice = "Say in a sentence what the skill does and when to use it."
        yield harm.finding(skill.entry, field.key_span if field else Span(0, 3), cause, advice, fix)


def _diagnose(skill: Subject, field: Field) -> tuple[str, str, tuple[str, Span] | None]:
    """The fault, its cause, and the text that was meant with the span that it replaces."""
    value, document = field.value, skill.document
    if value.kind in ("number", "boolean"):
        return "not_a_string", f"`description` is a {value.kind}, not text", (value.text, value.span)
    if value.kind in ("list", "mapping"):
        cause = f"`description` is a {value.kind}, not text"
        if value.style == "[":
            return "bracketed_description", cause, (" ".join(document[value.span].split()), value.span)
        translations = [each.value for each in value.fields if len(each.key) == 2]  # as in `en: …`
        parts = value.scalars() or translations[:1]
        text = " ".join(part.text for part in parts) or " ".join(document[value.span].split())
        return "collection_description", cause, (text, value.span)
    line = document.line_at(field.key_span.end)
    rest = document.text[field.key_span.end + 1 : line.end].strip()
    if rest.startswith("#") and value.kind == "null":
        return (
            "comment_description",
            "`description` starts with `#`, so all of it is a YAML comment",
            (rest, line),
        )
    return "null_description" if value.kind == "null" else "empty_description", "`description` is empty", None
