import re
from collections.abc import Iterator
from itertools import takewhile

from skilllint.api import Context, Edit, Field, Finding, Fix, Span, Subject, rule
from skilllint.hosts.keys import DESCRIPTION_KEYS
from skilllint.hosts.outcomes import verdict
from skilllint.model.wording import shorten
from skilllint.parse.yaml_tree import quoted
from skilllint.rules.frontmatter._keys import intended_key


@rule("warning", fixable=True, on=("skill", "command", "agent"))
def cut_description(skill: Subject, context: Context) -> Iterator[Finding]:
    """YAML reads part of an unquoted description as syntax, and that part is lost.

    A space and a `#` start a comment, so the words after them never reach the model. A first word
    that starts with `&` or `!` is read as an anchor or a tag. A further line that is not indented,
    such as `Use when: the month ends`, becomes a key of its own.

    The fix is safe for a `#` that is in the middle of a sentence and attached to a word, as in `issue #12`. After
    the end of a sentence or a wide gap, `# ` is probably an intended comment, so it is an info.

    Before:

        ---
        description: Posts the totals to the #sales channel.
        ---

    After:

        ---
        description: "Posts the totals to the #sales channel."
        ---
    """
    if skill.entry.endswith(".toml"):
        return
    frontmatter = skill.frontmatter
    for key in DESCRIPTION_KEYS:
        if strays := frontmatter.stray_lines(key):
            yield from _lost_lines(skill, frontmatter.by_key[key], strays)
        value = frontmatter.get(key)
        if not value or value.kind != "text" or value.style:
            continue
        start, end = value.span
        tail = frontmatter.raw(Span(end, frontmatter.span.end)).partition("\n")[0].rstrip()
        raw = frontmatter.raw(value.span)
        if tail and "skilllint-" not in tail and "yamllint" not in tail:
            fault, cause = "comment_in_description", f"` #` starts a YAML comment, so the {key} ends before it"
            span = Span(end + tail.index("#"), end + len(tail))
        elif raw[0] in "&!" and not raw.startswith("!!") and f"*{raw.split()[0][1:]}" not in frontmatter.source:
            fault = "anchor_in_description" if raw[0] == "&" else "tag_in_description"
            word = raw.split()[0]
            cause, span = f"YAML does not read `{word}` as text", Span(start, start + len(word))
        else:
            continue
        whole = Edit(skill.entry, Span(start, end + len(tail)), quoted(re.sub(r"(?<!\s)\s*\n\s*", " ", raw) + tail))
        is_set_off = tail[1:2].isspace() or raw.endswith((".", "!", "?", "。"))
        has_gap = bool(re.match(r"\s+#(\s|$)", tail))
        finding = verdict(fault, skill.hosts).finding(skill.entry, span, cause, "Quote the value.")
        if is_set_off and has_gap:
            yield finding._replace(severity="info")
        else:
            safe = not is_set_off and not has_gap and raw[0] not in "&!" and " # " not in tail
            yield finding._replace(fix=Fix("Quote the value", (whole,), safe))


def _lost_lines(skill: Subject, field: Field, strays: list[Field]) -> Iterator[Finding]:
    if not (strays := list(takewhile(lambda stray: not intended_key(stray.key), strays))):
        return  # a misspelled key
    document, first, fix = skill.document, strays[0], None
    lost = Span(first.key_span.start, max(strays[-1].value.span.end, strays[-1].key_span.end + 1))
    whole = Span(field.value.span.start, lost.end)
    if "#" not in document[whole] and field.key_span.end < whole.start:  # a comment or an alias cannot be joined
        text = " ".join(f"{field.value.text} {document[lost]}".split())
        fix = Fix(f"Join it to the {field.key}", (Edit(skill.entry, whole, quoted(text)),))
    cause = f"`{shorten(first.key, 40)}:` starts a new key, so the {field.key} loses that line"
    advice = "Make it part of the value, in quotes or indented under `>`."
    yield verdict("comment_in_description", skill.hosts).finding(skill.entry, first.key_span, cause, advice, fix)
