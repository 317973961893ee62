from collections.abc import Iterator

from skilllint.api import Context, Finding, Span, Subject, rule
from skilllint.catalog.components import readings
from skilllint.fixers.frontmatter import remove_byte_order_mark
from skilllint.hosts.kinds import WITH_SCRIPTS
from skilllint.hosts.outcomes import verdict
from skilllint.parse.document import BOM
from skilllint.rules._host_findings import HostFault, joined

_CAUSE = "The file starts with a byte order mark"
_ADVICE = "Save it as plain UTF-8."


@rule("error", fixable=True, on=WITH_SCRIPTS, took_over_from=("unloadable_file",))
def byte_order_mark(subject: Subject, context: Context) -> Iterator[Finding]:
    """SKILL.md, an agent, a manifest, or a file of hooks or servers starts with a byte order mark.

    Some Windows editors add one, and it cannot be seen. Codex then finds no frontmatter in a skill, and some of
    the other files no longer parse. The mark is not part of the text, so removing it is safe.

    Before:

        ==> /skills/report/SKILL.md <==
        <U+FEFF>---
        name: report
        ---

    After:

        ==> /skills/report/SKILL.md <==
        ---
        name: report
        ---
    """
    yield from joined(_in_other_files(subject, context), context)
    if subject.kind != "skill" or not subject.document.text.startswith(BOM):
        return
    if harm := verdict("byte_order_mark", subject.hosts):
        yield harm.finding(subject.entry, Span(0, 1), _CAUSE, _ADVICE, remove_byte_order_mark(subject.entry))


def _in_other_files(subject: Subject, context: Context) -> Iterator[HostFault]:
    for reading in readings(subject, context.catalog):
        path, file_format = reading.document.path, reading.format
        harm = file_format.unparsed or file_format.shape.harm
        if harm and reading.document.text.startswith(BOM) and not file_format.takes_byte_order_mark:
            yield HostFault(path, None, _CAUSE, harm, _ADVICE, remove_byte_order_mark(path), file_format.host)
