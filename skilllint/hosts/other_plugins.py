"""The files that Codex and Copilot CLI read in a plugin, where a file's path alone does not show that they do."""

from contextlib import suppress

from skilllint.hosts.claude_settings import read_json_object
from skilllint.hosts.kinds import CODEX_PLUGIN, COPILOT_MARKETPLACE, ROOT_PLUGIN, ROOT_SERVERS, Classification
from skilllint.model.json_values import as_list, as_table, as_texts
from skilllint.model.paths import normal
from skilllint.model.regex import regex
from skilllint.model.tree import Tree

MARKERS = frozenset((".codex-plugin", ".github", ROOT_PLUGIN))  # a folder with none of these has no such files
# The text is searched, so that a manifest is recognised even if it does not parse.
_AGENT_PLUGINS_SCHEMA = regex(r'"\$schema"\s*:\s*"https://agent-plugins\.org/schemas/')


def files_declared_in(tree: Tree, folder: str) -> dict[str, Classification]:
    """Many programs have a `plugin.json` or an `mcp.json`, so one counts only where something shows whose it is."""
    if is_agent_plugin(tree, folder):
        files = {
            f"{folder}/{ROOT_PLUGIN}": Classification("manifest", "portable", folder, ROOT_PLUGIN),
            f"{folder}/{ROOT_SERVERS}": Classification("servers", "portable", folder, ROOT_SERVERS),
        }
    else:
        files = dict.fromkeys(codex_hook_files(tree, folder), Classification("hooks", "codex", folder))
    manifests = {
        f"{plugin}/{ROOT_PLUGIN}": Classification("manifest", "copilot", plugin, ROOT_PLUGIN)
        for plugin in _copilot_plugins(tree, folder)
    }
    return manifests | files


def is_agent_plugin(tree: Tree, folder: str) -> bool:
    """Whether the folder's `plugin.json` says that it follows the Agent Plugins specification."""
    if ROOT_PLUGIN in tree.listing(folder):
        with suppress(OSError):
            return bool(_AGENT_PLUGINS_SCHEMA.search(tree.read(f"{folder}/{ROOT_PLUGIN}").decode(errors="replace")))
    return False


def codex_hook_files(tree: Tree, plugin: str) -> list[str]:
    """List the files from which Codex takes a plugin's hooks. It takes none from an Agent Plugins package."""
    if not tree.exists(f"{plugin}/{CODEX_PLUGIN}") or is_agent_plugin(tree, plugin):
        return []
    listed = read_json_object(tree, f"{plugin}/{CODEX_PLUGIN}").get("hooks")
    paths = ["hooks/hooks.json"] if listed is None else as_texts(listed)
    return [normal(f"{plugin}/{path}") for path in paths if path.endswith(".json")]


def _copilot_plugins(tree: Tree, folder: str) -> list[str]:
    """List the folder if it has Copilot's kind of agent, and the plugins that its Copilot marketplace offers."""
    plugins = []
    if ROOT_PLUGIN in tree.listing(folder) and any(n.endswith(".agent.md") for n in tree.listing(f"{folder}/agents")):
        plugins.append(folder)
    if tree.exists(f"{folder}/{COPILOT_MARKETPLACE}"):
        marketplace = read_json_object(tree, f"{folder}/{COPILOT_MARKETPLACE}")
        root = as_table(marketplace.get("metadata")).get("pluginRoot", "")
        sources = (as_table(entry).get("source") for entry in as_list(marketplace.get("plugins")))
        plugins += [normal(f"{folder}/{root}/{source}") for source in sources if isinstance(source, str)]
    return plugins
