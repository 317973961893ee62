"""A reference of a team's own, which follows `rename` and `git mv`."""

from skilllint.api import Edit, Finding, Fix, hookimpl, rule


@rule("error", fixable=True, scopes=("move",))
def renamed_partner(skill, context):
    """`metadata.partner` names a skill that has been renamed."""
    metadata = skill.frontmatter.get("metadata")
    value = metadata and metadata.get("partner")
    for partner in context.catalog.named(value.text) if value else ():
        if name := context.project.moves.new_name(partner):
            fix = Fix(f"Change it to `{name}`", (Edit(skill.entry, value.span, name),), safe=True)
            yield Finding(skill.entry, value.span, f"`{value.text}` is now `{name}`.", fix=fix)


@hookimpl
def skilllint_rules():
    return [renamed_partner]
