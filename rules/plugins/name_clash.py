import re
from collections.abc import Collection, Iterator

from skilllint.api import Catalog, Context, Finding, Subject, derived, rule
from skilllint.catalog.components import classify, claude_fields, values_with_role
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import CLAUDE_PLUGIN
from skilllint.model.paths import parent, relative
from skilllint.references.agents import agent_names, agents_by_name, loosely
from skilllint.rules._host_findings import for_targets, host_finding, not_for_other_hosts

_KEEPS_ONE = Harm("silently keeps only one of them", "warning")


@rule("warning", on=("command", "agent", "skill", "manifest"))
@for_targets
@not_for_other_hosts
def name_clash(subject: Subject, context: Context) -> Iterator[Finding]:
    """Two parts of a plugin, a project or a marketplace have the same name, so that one hides the other.

    A plugin's command hides its skill of the same name from the model, even if all that the command does is to load
    that skill. That is an info if the skill only points at the command, if the two say the same thing, or if the
    manifest lists the other skills and leaves this one for another host. In a project, the skill hides the command.
    Two copies of one skill are an info too.

    Before:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books"}
        ==> /commands/report.md <==
        Load the `report` skill.
        ==> /skills/report/SKILL.md <==
        Totals sales.

    After:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books"}
        ==> /skills/report/SKILL.md <==
        Totals sales.
    """
    checks = {"command": _command, "agent": _agent, "skill": _skill, "manifest": _entries}
    return checks[subject.kind](subject, context.catalog)


def _command(command: Subject, catalog: Catalog) -> Iterator[Finding]:
    location = classify(command, catalog)
    if location.location and parent(command.entry) != f"{location.folder}/commands":
        return  # its name takes in the subfolder
    skill = f"{location.folder}/skills/{command.id}/{ENTRY_FILE}"
    if not command.tree.exists(skill) or command.tree.real(skill) == command.real:
        return
    cause = f"`{relative(skill, location.folder)}` has the same name"
    if location.home != "plugin":
        only_loads_it = "skill" in command.document.body.lower()
        harm = Harm("runs the skill, and never this command", "info" if only_loads_it else "warning")
        yield host_finding(command.entry, None, cause, harm, "Remove the command, or rename it.")
    elif not claude_fields(command).flag("disable-model-invocation"):
        body, plugin = command.read(skill).body, command.place.plugin
        is_left_out = plugin and _is_left_out(parent(skill), plugin.declared)
        is_harmless = is_left_out or _only_points_at(command, body) or _says_the_same(command, body)
        harm = Harm("gives the model this command in place of the skill", "info" if is_harmless else "warning")
        advice = "Remove the command, since a skill can be run as one, or set `disable-model-invocation: true` here."
        yield host_finding(command.entry, None, cause, harm, advice)


def _is_left_out(folder: str, listed: Collection[str]) -> bool:
    return folder not in listed and parent(folder) in map(parent, listed)


def _says_the_same(command: Subject, body: str) -> bool:
    words = set(body.lower().split())
    return len(words.intersection(command.document.body.lower().split())) > 0.8 * len(words)


def _only_points_at(command: Subject, body: str) -> bool:
    """Whether the hidden text is the shorter by far, and sends its reader to the command."""
    name = re.escape(command.id)
    is_short = 2 * len(body) < len(command.document.body)
    return is_short and re.search(rf"(?<![\w./])/([\w-]+:)?{name}(?![\w/-])|commands/{name}\.md", body) is not None


def _agent(agent: Subject, catalog: Catalog) -> Iterator[Finding]:
    location, name = classify(agent, catalog), claude_fields(agent).get("name")
    if not name:
        return
    keepers = _first_agents(catalog, loosely(agent_names(agent, catalog)[0]))
    first = keepers.get((location.folder, agent.name), agent)
    if first.real != agent.real:
        cause = f"`{relative(first.entry, location.folder)}` is also named `{agent.name}`"
        yield host_finding(agent.entry, name.span, cause, _KEEPS_ONE, "Give each its own name.")


@derived
def _first_agents(catalog: Catalog, called: str) -> dict[tuple[str, str], Subject]:
    """Of the agents that answer to a name, the one with the best claim to each spelling in each plugin or project."""
    namesakes = sorted(agents_by_name(catalog).get(called, []), key=lambda each: (each.id != each.name, each.entry))
    return {(classify(each, catalog).folder, each.name): each for each in reversed(namesakes)}


def _skill(skill: Subject, catalog: Catalog) -> Iterator[Finding]:
    """`skills/` is read first. Entries of a marketplace that share a folder are different plugins."""
    plugin, tree = skill.place.plugin, skill.tree
    if not plugin or not plugin.declares(skill.folder) or not tree.exists(f"{plugin.path}/{CLAUDE_PLUGIN}"):
        return
    first = f"{plugin.path}/skills/{skill.id}"
    if ENTRY_FILE not in tree.listing(first):
        first = min(
            (each.folder for each in catalog.named(skill.id) if plugin.declares(each.folder)), default=skill.folder
        )
    if tree.real(first) != skill.real:
        cause = f"`{relative(first, plugin.path)}` has the same folder name"
        is_a_copy = skill.read(f"{first}/{ENTRY_FILE}").text == skill.document.text
        harm = _KEEPS_ONE._replace(severity="info") if is_a_copy else _KEEPS_ONE
        yield host_finding(skill.entry, None, cause, harm, "Rename one of the folders.")


def _entries(manifest: Subject, catalog: Catalog) -> Iterator[Finding]:
    seen = set()
    for reading, entry in values_with_role("entry", manifest, catalog):
        if (name := entry.value.get("name")) and name.text in seen:
            cause = f"An earlier entry is also named `{name.text}`"
            yield host_finding(
                manifest.entry, name.span, cause, _KEEPS_ONE, "Remove or rename one.", host=reading.format.host
            )
        seen.add(entry.text("name"))
