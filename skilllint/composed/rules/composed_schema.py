from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule


@rule("error", on=("composed",))
def composed_schema(skill: Subject, context: Context) -> Iterator[Finding]:
    """A composed skill's file does not match the schema.

    `skilllint add` refuses it.

    Before:

        ==> /reader.yaml <==
        name: local/reader
        tools:
          - name: builtin/read_file
            write: false

    After:

        ==> /reader.yaml <==
        name: local/reader
        tools:
          - name: builtin/read_file
            writes: false
    """
    from skilllint.composed.schema import read_definition

    for span, message, guesses in read_definition(skill.document)[1]:
        yield Finding(skill.entry, span, message, guesses=guesses)
