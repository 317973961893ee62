from collections.abc import Iterator

from skilllint.api import Context, Edit, Finding, Fix, Subject, rule
from skilllint.catalog.components import classify, claude_fields, readings
from skilllint.hosts.known import CLAUDE, GEMINI
from skilllint.model.paths import parent
from skilllint.references.manifest_paths import manifest_paths
from skilllint.rules._host_findings import HostFault, joined
from skilllint.rules.plugins._agent_folders import fixes_for_agent_folders
from skilllint.rules.plugins._pages import is_for_people

_AGENT_KEYS = ("name", "description", "tools", "model")


@rule(
    "error",
    fixable=True,
    on=("manifest", "hooks", "servers", "agent", "command", "skill"),
    took_over_from=("unloadable_file",),
)
def invalid_field(subject: Subject, context: Context) -> Iterator[Finding]:
    """A field of a manifest, agent, hook or server is missing, misplaced, or of a type that its host refuses.

    The message says what that costs: the field, one hook or server, the agent, the whole settings file
    or the whole plugin. Keys that hosts ignore are left alone, unless they look like ones that
    were meant to work, as `allowed-tools` does in an agent. A page in a subfolder of `agents/` with
    none of an agent's usual keys is treated as a note, and left alone.

    Before:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "version": 1.2}

    After:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books", "version": "1.2"}
    """
    return joined(_faults(subject, context), context)


def _faults(subject: Subject, context: Context) -> Iterator[HostFault]:
    location = classify(subject, context.catalog)
    if subject.kind == "agent" and location.home == "claude" and is_for_people(subject):
        return
    is_nested = (
        not subject.place.other_host and location.location and parent(subject.entry) != f"{location.folder}/agents"
    )
    if subject.kind == "agent" and is_nested and claude_fields(subject).by_key.keys().isdisjoint(_AGENT_KEYS):
        return
    # A path that lacks only its `./` is surely one if it leads somewhere.
    paths = manifest_paths(subject, context.catalog) if subject.kind == "manifest" else []
    sound = {path.ref.span.start for path in paths if path.ref.target and path.host == CLAUDE}
    for reading in readings(subject, context.catalog):
        path, host, misfits = reading.document.path, reading.format.host, reading.fit.misfits
        if subject.kind == "agent" and host == GEMINI:  # one written for another host has many
            misfits = misfits[:1]
        unfoldings = fixes_for_agent_folders(subject, context.catalog) if misfits and host == CLAUDE else {}
        for span, cause, harm, advice, repair, sure in misfits:
            fix = Fix(advice.rstrip("."), (Edit(path, span, repair),), sure or span.end in sound) if repair else None
            yield HostFault(path, span, cause, harm, advice, fix or unfoldings.get(span), host)
