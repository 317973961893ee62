from collections.abc import Iterator

from skilllint.api import Context, Edit, Field, Finding, Fix, Span, Subject, rule
from skilllint.fixers.frontmatter import replace_value
from skilllint.hosts.known import SPEC
from skilllint.hosts.outcomes import verdict


@rule("warning", fixable=True)
def invalid_description(skill: Subject, context: Context) -> Iterator[Finding]:
    """`description` is missing, empty or not text.

    The model chooses a skill by its description. Without one, Claude Code uses the first line of the body, and
    the other hosts mostly drop the skill. The fix is safe only for a number or a boolean, which only needs quotes.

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
        fault, cause, edit = _diagnose(skill, field)
    elif any(key.lower() == "description" for key in frontmatter.by_key):
        return  # a misspelled key
    else:
        fault, cause, edit = "no_description", "The frontmatter has no `description`", None
    harm = verdict(fault, skill.hosts)
    if harm or SPEC in skill.hosts:
        fix = Fix("Make it one line of text", (edit,), safe=fault == "not_a_string") if edit else None
        advice = "Say in a sentence what the skill does and when to use it."
        yield harm.finding(skill.entry, field.key_span if field else Span(0, 3), cause, advice, fix)


def _diagnose(skill: Subject, field: Field) -> tuple[str, str, Edit | None]:
    """The fault, its cause, and the edit that writes what was meant."""
    value, document = field.value, skill.document
    cause, written = f"`description` is a {value.kind}, not text", " ".join(document[value.span].split())
    if value.kind in ("number", "boolean"):
        return "not_a_string", cause, replace_value(skill, field, value.text)
    if value.style == "[":
        return "bracketed_description", cause, replace_value(skill, field, written)
    if value.kind in ("list", "mapping"):
        translations = [each.value for each in value.fields if len(each.key) == 2]  # as in `en: …`
        text = " ".join(part.text for part in value.scalars() or translations[:1])
        return "collection_description", cause, replace_value(skill, field, text or written)
    rest = Span(field.key_span.end, document.line_at(field.key_span.end).end)
    if value.kind == "null" and (comment := document[rest][1:].strip()).startswith("#"):
        cause = "`description` starts with `#`, so all of it is a YAML comment"
        return "comment_description", cause, replace_value(skill, field, comment)._replace(span=rest)
    return "null_description" if value.kind == "null" else "empty_description", "`description` is empty", None
