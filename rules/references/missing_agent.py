from collections.abc import Iterator

from skilllint.api import Catalog, Context, Finding, Ref, Subject, derived, rule
from skilllint.catalog.components import classify, claude_fields, plugin_names
from skilllint.fixers.text import replace_text
from skilllint.hosts.harms import Harm
from skilllint.model.spelling import typo_of
from skilllint.references.agents import agent_names, loosely
from skilllint.references.names import is_declared_known
from skilllint.rules._host_findings import for_targets, host_finding, not_for_other_hosts
from skilllint.rules._negation import is_warned_against

_INSTALL_GUIDES = ("README.md", "INSTALL.md", "install.sh", "scripts/install.sh")


@rule("warning", fixable=True, on=("skill", "command", "agent"))
@for_targets
@not_for_other_hosts
def missing_agent(subject: Subject, context: Context) -> Iterator[Finding]:
    """`agent` or `subagent_type` names no agent.

    A skill with `context: fork` then silently runs in an agent that has every tool, and a call of the
    Agent tool fails. A plugin's agent needs the plugin's name in front, even within that plugin. List
    agents that are installed from elsewhere under `known-skills`. There is no fix that adds the prefix if the plugin's
    README or installer also puts the agents into `.claude/agents`, or where the page has both spellings.

    Before:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books"}
        ==> /agents/auditor.md <==
        ==> /skills/report/SKILL.md <==
        ---
        context: fork
        agent: auditor
        ---

    After:

        ==> /.claude-plugin/plugin.json <==
        {"name": "books"}
        ==> /agents/auditor.md <==
        ==> /skills/report/SKILL.md <==
        ---
        context: fork
        agent: books:auditor
        ---
    """
    catalog = context.catalog
    for ref in context.project.declared_refs(subject):
        if ref.kind != "agent" or ref.target or (ref.declared and claude_fields(subject).text("context") != "fork"):
            continue
        from skilllint.hosts.formats.pages import BUILT_IN_AGENTS

        if loosely(ref.text) in map(loosely, BUILT_IN_AGENTS) or is_declared_known(ref.text, catalog):
            continue
        harm = Harm("silently forks an agent with every tool" if ref.declared else "refuses the call", "warning")
        meant, is_certain = _meant(ref, subject, catalog, BUILT_IN_AGENTS)
        is_counterexample = not ref.declared and (is_warned_against(ref) or _is_contrasted(ref, meant))
        if is_counterexample or not (meant or _should_be_here(ref, subject, catalog)):
            harm = harm._replace(severity="info")
        is_meant = meant and not is_counterexample and not _may_be_deliberate(meant, subject, catalog)
        fix = replace_text(ref.document, ref.span, meant, is_certain and ref.declared) if is_meant else None
        advice = f"Write `{meant}`." if meant else "If it is installed from elsewhere, add it to `known-skills`."
        yield host_finding(subject.entry, ref.span, f"No agent is named `{ref.text}`", harm, advice, fix)


def _meant(ref: Ref, subject: Subject, catalog: Catalog, built_in: tuple[str, ...]) -> tuple[str, bool]:
    """The agent of the same plugin or project that has this name but for its prefix, or nearly this name."""
    home = classify(subject, catalog).folder
    names, namesakes = _agents_of(catalog, home), _by_bare_name(catalog, home).get(ref.text.rpartition(":")[2], [])
    if len(namesakes) == 1:
        return namesakes[0], names[namesakes[0]].name == ref.text
    return typo_of(ref.text, [*names, *built_in]) or "", False


def _is_contrasted(ref: Ref, meant: str) -> bool:
    """The right spelling stands a line or two away, as in a sample of before and after."""
    return ":" in meant and meant in ref.document.text[max(ref.span.start - 100, 0) : ref.span.end + 100]


def _may_be_deliberate(meant: str, subject: Subject, catalog: Catalog) -> bool:
    """A page with both spellings may contrast them, and agents that are put into `.claude/agents` have no prefix."""
    if ":" not in meant:
        return False
    guides = (subject.read(f"{classify(subject, catalog).folder}/{name}") for name in _INSTALL_GUIDES)
    return meant in subject.document.text or any(".claude/agents" in guide.text for guide in guides)


@derived
def _agents_of(catalog: Catalog, home: str) -> dict[str, Subject]:
    near = [agent for agent in catalog.of_kind("agent") if classify(agent, catalog).folder == home]
    return {name: agent for agent in near for name in agent_names(agent, catalog)[:1]}


@derived
def _by_bare_name(catalog: Catalog, home: str) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for name, agent in _agents_of(catalog, home).items():
        for bare in {agent.name, agent.id}:
            index.setdefault(bare, []).append(name)
    return index


def _should_be_here(ref: Ref, subject: Subject, catalog: Catalog) -> bool:
    """Text may give an example. A field with no prefix, or with this plugin's, means an agent that is at hand."""
    location, prefix = classify(subject, catalog), ref.text.rpartition(":")[0]
    if prefix:
        return location.home == "plugin" and prefix in plugin_names(location.folder, catalog)
    return ref.declared and location.home != "any" and not subject.place.installed
