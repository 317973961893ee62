from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule


@rule("error", on=("composed",), scopes=("collection",))
def include_cycle(skills: list[Subject], context: Context) -> Iterator[Finding]:
    """Composed skills include each other in a circle.

    None of them can be flattened.

    Before:

        ==> /reader.yaml <==
        name: local/reader
        includes: [{name: local/writer}]
        ==> /writer.yaml <==
        name: local/writer
        includes: [{name: local/reader}]

    After:

        ==> /reader.yaml <==
        name: local/reader
        tools: [{name: builtin/read_file}]
        ==> /writer.yaml <==
        name: local/writer
        includes: [{name: local/reader}]
    """
    linted = {skill.id: skill for skill in skills}
    from skilllint.composed.flatten import BrokenInclude, ComposedSkill, walk

    everyone = {**context.catalog.composed, **linted}
    includes = {
        name: {each.text: each for each in context.project.declared_refs(skill)} for name, skill in everyone.items()
    }
    for step in walk({name: ComposedSkill(list(found)) for name, found in includes.items()}, linted):
        if isinstance(step, BrokenInclude) and step.path[0] == step.path[-1]:
            for index, name in enumerate(step.path[:-1]):
                if name in linted:
                    span = includes[name][step.path[index + 1]].span
                    yield Finding(linted[name].entry, span, str(step), "Move what they share into a skill of its own.")
                    break
