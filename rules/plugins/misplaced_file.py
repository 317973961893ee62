import re
from collections.abc import Container, Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.catalog.components import classify
from skilllint.catalog.subject import ENTRY_FILE
from skilllint.hosts.codex import CODEX_METADATA
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import CLAUDE_MARKETPLACE, CLAUDE_PLUGIN, GEMINI_EXTENSION, STRAYS
from skilllint.hosts.known import CLAUDE, CODEX, GEMINI
from skilllint.hosts.markers import PLUGIN_MARKER
from skilllint.model.paths import basename, inside, normal, parent, relative
from skilllint.rules._host_findings import for_targets, host_finding
from skilllint.rules.plugins._pages import files_below, is_put_away, pages_to_load

_UNREAD = Harm("does not read it there", "warning")
_UNSENT = Harm("never sends it to the model of those who install the plugin", "warning")
# With one of these beside it, a file may well be meant for another host.
_OTHER_HOSTS = {".codex-plugin", ".cursor-plugin", ".plugin", GEMINI_EXTENSION}


@rule("warning", on=("stray", "skill", "instructions", "manifest"))
@for_targets
def misplaced_file(subject: Subject, context: Context) -> Iterator[Finding]:
    """A part of a plugin, or a file of hooks or servers, is in a place where its host does not look.

    Only manifests belong in `.claude-plugin/`. A plugin's hooks go in `hooks/hooks.json` and a
    project's in `.claude/settings.json`. A plugin's skills go in `skills/NAME/`, or are listed in its
    manifest, and its CLAUDE.md and `rules/` are never sent to the model. In an Agent Plugins package, Codex loads
    only the skills that lie directly below `skills/`.

    Before:

        ==> /.claude/.mcp.json <==
        {"mcpServers": {"ledger": {"command": "ledger"}}}

    After:

        ==> /.mcp.json <==
        {"mcpServers": {"ledger": {"command": "ledger"}}}
    """
    if subject.kind == "stray":
        yield from _stray(subject, context)
    elif subject.kind == "instructions":
        yield from _instructions(subject)
    elif subject.kind == "manifest":
        yield from _gemini_commands(subject, context)
        yield from _rules(subject, context)
        yield from _nested_skills(subject, context)
    elif subject.form == "folder":
        yield from _plugin_skill(subject, context)
        misnamed = f"{subject.folder}/{CODEX_METADATA.replace('.yaml', '.yml')}"
        if "agents" in subject.tree.listing(subject.folder) and subject.tree.exists(misnamed):
            harm = Harm("ignores it, and with it any policy", "warning")
            yield host_finding(
                misnamed, None, "The file's name ends in `.yml`", harm, "Rename it `openai.yaml`.", host=CODEX
            )


def _stray(stray: Subject, context: Context) -> Iterator[Finding]:
    location, tree = classify(stray, context.catalog), stray.tree
    below = stray.entry.removeprefix(f"{location.folder}/{location.location}")
    proper = normal(f"{location.folder}/{STRAYS[location.home][location.location]}/{below}")
    beside = tree.listing(location.folder).keys()
    if basename(proper) == "settings.json":
        is_served = context.catalog.file(proper).frontmatter.get("hooks") is not None
    else:
        is_served = tree.exists(proper)
    if stray.entry.endswith(".json") and not stray.frontmatter.fields:
        return
    if location.home == "bundle" and not _is_claudes_manifest(stray, location.folder, context.project.settings.target):
        return
    is_anothers = parent(stray.entry) == location.folder and (
        _OTHER_HOSTS & beside or (location.home == "plugin" and "plugin.json" in beside)
    )
    if not is_served and not is_anothers:
        top = parent(location.folder) if location.home == "claude" else location.folder
        cause, advice = (
            f"The file is at `{relative(stray.entry, top)}`",
            f"Its contents belong in `{relative(proper, top)}`.",
        )
        if location.folder == context.catalog.machine.claude and basename(proper) == ".mcp.json":
            advice = "Add each server with `claude mcp add-json --scope user`."
        yield host_finding(stray.entry, None, cause, _UNREAD, advice)


def _is_claudes_manifest(stray: Subject, folder: str, targets: Container[str]) -> bool:
    """Copilot does read one here, and plenty of other programs have a plugin.json."""
    tree, fields = stray.tree, stray.frontmatter
    has_copilots_agents = any(name.endswith(".agent.md") for name in tree.listing(f"{folder}/agents"))
    if has_copilots_agents or tree.exists(f"{stray.place.repository}/.github/plugin") or fields.get("id"):
        return False
    if (schema := fields.text("$schema")) and "claude" not in schema:
        return False
    is_marketplace = basename(stray.entry) == "marketplace.json"
    is_among_claudes = stray.place.plugin or PLUGIN_MARKER in tree.listing(folder)
    if not (is_marketplace or is_among_claudes or CLAUDE in targets or "claude" in stray.document.text.lower()):
        return False
    return bool(fields.get("name")) and is_marketplace == bool(fields.get("plugins"))


def _plugin_skill(skill: Subject, context: Context) -> Iterator[Finding]:
    plugin, tree = skill.place.plugin, skill.tree
    is_listed = any(each.declares(skill.folder) for each in context.catalog.layout.around(skill.folder).plugins)
    if not plugin or plugin.declares(skill.folder) or is_listed or skill.aliases:
        return
    default, harm = f"{plugin.path}/skills", _UNREAD
    if skill.place.root and skill.folder != default:
        return
    has_others = any(ENTRY_FILE in tree.listing(f"{default}/{name}") for name in tree.listing(default))
    if skill.folder == default and has_others and not plugin.declared:
        cause, advice = f"`skills/` has a {ENTRY_FILE} of its own", "Give it a folder of its own."
        harm = Harm("treats the folder as one skill, and silently leaves out the others in it")
    elif skill.folder == plugin.path and has_others:
        cause = "The skill is at the top of a plugin that has `skills/`"
        advice = 'Add `"."` to the manifest\'s `skills`.'
    elif skill.folder not in (plugin.path, default) and _is_meant_to_ship(skill, plugin.path, bool(plugin.declared)):
        cause = f"The skill is at `{relative(skill.folder, plugin.path)}` of its plugin"
        advice = "Move it to `skills/`, or list it in the manifest's `skills`."
    else:
        return
    yield host_finding(skill.entry, None, cause, harm, advice)


def _is_meant_to_ship(skill: Subject, plugin: str, lists_skills: bool) -> bool:
    """It lies among the manifests, or near the top of a plugin that would otherwise have no skill."""
    if inside(skill.folder, f"{plugin}/.claude-plugin"):
        return True
    if lists_skills or basename(plugin) == "skills" or skill.tree.listing(plugin).keys() & {"skills", ENTRY_FILE}:
        return False
    steps = relative(skill.folder, plugin).split("/")
    return len(steps) <= 2 and not any(map(is_put_away, steps))


def _instructions(page: Subject) -> Iterator[Finding]:
    """At the top of a repository, or where it speaks of working on the plugin, it is for the plugin's developers."""
    plugin, tree = page.place.plugin, page.tree
    if not plugin or page.entry != f"{plugin.path}/CLAUDE.md" or not page.document.text.strip():
        return
    if plugin.path != page.place.repository and not tree.exists(f"{plugin.path}/{CLAUDE_MARKETPLACE}"):
        is_for_developers = re.search(r"(?i)\b(plugins?|repo(sitory)?|skills?|tests?)\b", page.document.text)
        harm = _UNSENT._replace(severity="info") if is_for_developers else _UNSENT
        yield host_finding(
            page.entry, None, "The file is in a plugin", harm, "If it is meant for them, make it a skill."
        )


def _nested_skills(manifest: Subject, context: Context) -> Iterator[Finding]:
    """In an Agent Plugins package, Codex looks only directly below `skills/`. A skill within another is a sample."""
    location = classify(manifest, context.catalog)
    if location.home != "portable":
        return
    top, tree = f"{location.folder}/skills", manifest.tree
    for group in sorted(f"{top}/{name}" for name in tree.listing(top)):
        if ENTRY_FILE in tree.listing(group) or is_put_away(group):
            continue
        for entry in (path for path in files_below(group, manifest) if basename(path) == ENTRY_FILE):
            cause = f"The skill is at `{relative(parent(entry), location.folder)}` of an Agent Plugins package"
            yield host_finding(entry, None, cause, _UNREAD, "Move it directly below `skills/`.", host=CODEX)


def _rules(manifest: Subject, context: Context) -> Iterator[Finding]:
    """A hook or a page may pass the rules on, and other hosts do read them."""
    plugin, tree = manifest.entry.removesuffix(f"/{CLAUDE_PLUGIN}"), manifest.tree
    names = sorted(name for name in tree.listing(f"{plugin}/rules") if name.endswith(".md"))
    if not names or not tree.listing(plugin).keys().isdisjoint(("hooks", *_OTHER_HOSTS)):
        return
    catalog = context.catalog
    if ".claude/rules" in catalog.file(f"{manifest.place.repository or plugin}/README.md").document.text:
        return  # it tells users where to copy them
    pages = (catalog.file(f"{plugin}/README.md"), *catalog.below([plugin]).subjects)
    if not any("rules" in page.document.text for page in pages):
        for name in names:
            yield host_finding(f"{plugin}/rules/{name}", None, "The rule is in a plugin", _UNSENT, "Make it a skill.")


def _gemini_commands(manifest: Subject, context: Context) -> Iterator[Finding]:
    folder, tree = parent(manifest.entry), manifest.tree
    if basename(manifest.entry) == GEMINI_EXTENSION and not manifest.place.plugin:
        for path in pages_to_load(f"{folder}/commands", manifest, context.catalog):
            if not tree.exists(f"{path[:-3]}.toml"):
                harm, advice = Harm("reads only TOML commands", "warning"), "Write it as TOML, with a `prompt`."
                yield host_finding(path, None, "The command is Markdown", harm, advice, host=GEMINI)
