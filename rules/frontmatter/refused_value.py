import re
from collections.abc import Iterator

from skilllint.api import Context, Edit, Field, Finding, Fix, Subject, rule
from skilllint.hosts.keys import SKILL_KEYS
from skilllint.hosts.known import COPILOT
from skilllint.hosts.outcomes import verdict
from skilllint.hosts.refusals import COPILOT_DESCRIPTION_CHARS, COPILOT_NAME
from skilllint.parse.frontmatter import FALSE_WORDS, TRUE_WORDS
from skilllint.parse.yaml_tree import quoted

_KINDS = {"text": "text", "list": "a list", "boolean": "`true` or `false`, unquoted"}


@rule("error", fixable=True)
def refused_value(skill: Subject, context: Context) -> Iterator[Finding]:
    """Copilot CLI drops the skill for a value that the other hosts accept.

    It wants `argument-hint` to be text, which `[month]` is not, and the two invocation flags to be a
    bare `true` or `false`. It refuses a description of over 1,024 characters, and a name with symbols or
    letters outside ASCII. The fix writes the same value in the form that every host accepts.

    Before:

        ==> /.github/skills/report/SKILL.md <==
        ---
        argument-hint: [month]
        ---

    After:

        ==> /.github/skills/report/SKILL.md <==
        ---
        argument-hint: "[month]"
        ---
    """
    for field in skill.frontmatter.fields if COPILOT in skill.hosts else ():
        if fault := _fault(field, skill):
            cause, advice, meant = fault
            edit = Edit(skill.entry, field.value.span, meant)
            fix = Fix(f"Write `{meant}`", (edit,), safe=True) if meant else None
            yield verdict("strict_value", skill.hosts).finding(skill.entry, field.key_span, cause, advice, fix)


def _fault(field: Field, skill: Subject) -> tuple[str, str, str] | None:
    """The cause, the advice, and the text to put in the value's place, if that is certain."""
    key, value = field.key, field.value
    if key == "description" and len(value.text) > COPILOT_DESCRIPTION_CHARS:
        return f"The description has {len(value.text):,} characters", f"Cut it to {COPILOT_DESCRIPTION_CHARS:,}.", ""
    if key == "name" and value.kind == "text" and value.text and not re.fullmatch(COPILOT_NAME, value.text):
        return "The name has a symbol, or a letter outside ASCII", "Use only `a-z`, digits and hyphens.", ""
    if key not in SKILL_KEYS or COPILOT not in SKILL_KEYS[key].strict:
        return None
    written, kinds = skill.document[value.span], SKILL_KEYS[key].strict[COPILOT].kinds
    is_flag = kinds == ("boolean",)
    if value.kind in kinds and (written == value.text or not is_flag):
        return None
    meant = ""
    if is_flag and value.text.lower() in (*TRUE_WORDS, *FALSE_WORDS) and written.strip("\"'") == value.text:
        meant = str(value.text.lower() in TRUE_WORDS).lower()
    elif key == "argument-hint" and value.span.start > field.key_span.end and re.fullmatch(r"[\[{].*", written):
        meant = quoted(written)
    wanted = " or ".join(_KINDS[kind] for kind in kinds if kind in _KINDS)
    return f"`{key}` is not {wanted}", f"Write `{meant}`." if meant else "Correct it, or remove the key.", meant
