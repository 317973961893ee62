from collections.abc import Iterator

from skilllint.api import Context, Edit, Field, Finding, Fix, Subject, rule
from skilllint.hosts.keys import FLAG_DEFAULTS, SKILL_KEYS, SPEC_KEYS
from skilllint.hosts.known import CLAUDE
from skilllint.hosts.outcomes import verdict
from skilllint.parse.frontmatter import TRUE_WORDS
from skilllint.rules._audience import runs_in_claude
from skilllint.rules._host_findings import not_for_other_hosts
from skilllint.rules.frontmatter._keys import intended_key

_TOOLS_ADVICE = (
    "`allowed-tools` approves tools in advance and restricts none. To restrict the skill, use `disallowed-tools`."
)


@rule("warning", fixable=True, on=("skill", "command"))
@not_for_other_hosts
def misspelled_key(skill: Subject, context: Context) -> Iterator[Finding]:
    """A frontmatter key is nearly one that a host reads.

    The host ignores it silently, so the restriction or permission that was intended never applies.
    It is an info if the right key would change nothing, as with an empty or a default value, and for `tools`,
    which limits an agent's tools: `allowed-tools` would not limit a skill's either.

    The fix is safe if only case or separators differ from a key that has no other use, and if it grants
    no tools. A plain word such as `Model` may be meant for another program.

    Before:

        ---
        disable_model_invocation: true
        ---

    After:

        ---
        disable-model-invocation: true
        ---
    """
    frontmatter = skill.frontmatter
    typos = [(f, *guess) for f in frontmatter.fields if f.key not in SKILL_KEYS and (guess := intended_key(f.key))]
    for field, key, certain in typos:
        if key in frontmatter.by_key or not (skill.for_claude or key in SPEC_KEYS):
            continue
        is_required = key in ("name", "description")
        if is_required and skill.kind != "skill":
            continue
        matters = is_required or (runs_in_claude(skill, context) and _takes_effect(field, key))
        cause, fix = f"`{field.key}` is not read as `{key}`", None
        if rival := next((other for other, meant, _ in typos if meant == key and other is not field), None):
            advice = f"Merge it with `{rival.key}` into one `{key}`."
        elif field.key.lower() == "tools":
            advice = _TOOLS_ADVICE
        else:
            advice = f"Write `{key}`."
            safe = certain and matters and (is_required or not key.isalpha()) and key != "allowed-tools"
            fix = Fix(f"Write `{key}`", (Edit(skill.entry, field.key_span, key),), safe)
        if is_required:
            yield verdict(f"no_{key}", skill.hosts).finding(skill.entry, field.key_span, cause, advice, fix)
        else:
            hosts = (CLAUDE,) if skill.for_claude else ()
            message = f"{cause}. {'Claude Code ignores it' if hosts else 'It is ignored'}."
            yield Finding(skill.entry, field.key_span, message, advice, fix, hosts, None if matters else "info")


def _takes_effect(field: Field, key: str) -> bool:
    """Whether Claude Code would do anything differently if this value stood under `key`."""
    if key in FLAG_DEFAULTS:
        return (field.value.text.lower() in TRUE_WORDS) != FLAG_DEFAULTS[key]
    if field.key.lower() == "tools":
        return False
    is_default = field.value.is_empty or field.value.text == "inherit"
    return not is_default and key not in ("license", "compatibility", "metadata")
