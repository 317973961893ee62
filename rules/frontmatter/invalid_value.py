import re
from collections.abc import Iterator

from skilllint.api import Context, Field, Finding, Subject, rule
from skilllint.fixers.text import replace_text
from skilllint.hosts.keys import SKILL_KEYS, SPEC_KEYS
from skilllint.hosts.known import CLAUDE, SPEC, SPEC_LIMITS
from skilllint.hosts.outcomes import verdict
from skilllint.model.spelling import typo_of
from skilllint.model.wording import code_series, shorten
from skilllint.rules._audience import runs_in_claude
from skilllint.rules._host_findings import not_for_other_hosts


@rule("warning", fixable=True, on=("skill", "command"))
@not_for_other_hosts
def invalid_value(skill: Subject, context: Context) -> Iterator[Finding]:
    """A frontmatter value is of a type that a host misreads.

    Claude Code reads an unknown word as false, and Codex drops a skill whose `metadata` is not a
    mapping. With `--target spec`, the specification's types and lengths are checked too. A key that
    holds the author's own notes is an info. The fix guesses which word was intended, so it is unsafe.

    Before:

        ---
        disable-model-invocation: ture
        ---

    After:

        ---
        disable-model-invocation: true
        ---
    """
    for field in skill.frontmatter.fields:
        key, value = field.key, field.value
        if value.kind == "null":
            continue
        if key == "metadata" and value.kind != "mapping" and (harm := verdict("metadata_not_mapping", skill.hosts)):
            yield harm.finding(skill.entry, value.span, "`metadata` is not a mapping", "Use `key: value` lines.")
        elif runs_in_claude(skill, context) and (finding := _misread(skill, field)):
            yield finding
        elif SPEC in skill.hosts and skill.kind == "skill" and (problem := _against_spec(field)):
            yield Finding(skill.entry, value.span, f"The specification requires `{key}` to be {problem}.")


def _misread(skill: Subject, field: Field) -> Finding | None:
    key, value = field.key, field.value
    known = SKILL_KEYS.get(key)
    if not known or not (harm := known.harm_of(value)):
        return None
    found = f"`{shorten(value.text, 40)}`" if value.text else f"a {value.kind}"
    finding = Finding(skill.entry, value.span, f"`{key}` is {found}. Claude Code {harm.effect}.", hosts=(CLAUDE,))
    if known.shape.kind != "boolean" and not known.shape.choices:
        return finding
    if known.shape.choices and len(value.text.split()) != 1:  # the key is put to a use of the author's own
        if re.search(r"(?m)!`|^[ \t-]*![a-z./]", skill.document[value.span]):
            return finding._replace(
                suggestion="Move each command to the body as !`command`, to run it as the skill loads."
            )
        return finding._replace(suggestion="Move it to the body, or under `metadata`.", severity="info")
    meant = typo_of(value.text.lower(), known.values)
    fix = replace_text(skill.document, value.span, meant) if meant else None
    return finding._replace(suggestion=f"Use {code_series(known.values, 'or')}.", fix=fix)


def _against_spec(field: Field) -> str | None:
    key, value = field.key, field.value
    if key == "metadata":
        valid = value.kind == "mapping" and all(each.value.kind == "text" for each in value.fields)
        return None if valid else "a mapping of text to text"
    if key not in SPEC_KEYS or key in ("name", "description"):  # these two have rules of their own
        return None
    if value.kind not in (shape := SKILL_KEYS[key].strict[SPEC]).kinds:
        return shape.expected
    if key == "compatibility" and len(value.text) > SPEC_LIMITS[key]:
        return f"at most {SPEC_LIMITS[key]} characters"
    return None
