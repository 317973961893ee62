from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.catalog.components import classify, values_with_role
from skilllint.hosts.claude_settings import read_json_object
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import CLAUDE_MARKETPLACE, CLAUDE_PLUGIN
from skilllint.hosts.plugins import Declaration, declarations_in
from skilllint.model.paths import inside, lineage, relative
from skilllint.model.tree import Tree
from skilllint.model.wording import code_series
from skilllint.parse.document import MAX_FILE_BYTES
from skilllint.parse.yaml_tree import Value
from skilllint.rules._host_findings import for_targets, host_finding
from skilllint.rules.plugins._shipped import ShippedFiles

_NO_UPDATE = Harm("gives no update to those who have that version", "warning")


@rule("warning", default=False, on=("manifest",))
@for_targets
def stale_version(manifest: Subject, context: Context) -> Iterator[Finding]:
    """A plugin that pins its version has changed, but the version has not, so its users get no update.

    Claude Code goes by the `version` in plugin.json, or else by that of the marketplace's entry. With neither, each
    commit is a new version. The rule needs `--since`, with the branch or the tag from which users install. It is
    silent under `--staged` alone, as an earlier commit of the same release may have raised the version.

    A file counts if it is added, deleted, edited or made executable. Tests do not count, and neither do the README,
    the changelog, `docs/` or hidden folders, unless the plugin uses them. Of a plugin at the top of a repository or a
    marketplace, only the components count, with the files that they link to, run, import, or name from
    `${CLAUDE_PLUGIN_ROOT}`. A plugin that is new, or has a new name or folder, is left alone.
    """
    project = context.project
    if not (change := project.change):
        return
    for plugin, version in _pinned_by(manifest, context):
        paths = sorted(path for path in change.paths if inside(path, plugin.folder))
        if not paths or _version(change.before, plugin, manifest) != version.plain():
            continue
        shipped = ShippedFiles(plugin, project)
        files = (file for path in paths for file in _files_at(path, project.tree))
        if changed := [file for file in files if file in shipped and _differs(file, change.before, project.tree)]:
            shown = code_series((relative(file, plugin.folder) for file in changed), most=2)
            cause = f"`{plugin.plugin().name}` is still at `{version.text}` after a change to {shown}"
            advice = "Raise the version, or remove it so that each commit is an update."
            yield host_finding(manifest.entry, version.span, cause, _NO_UPDATE, advice)


def _pinned_by(manifest: Subject, context: Context) -> Iterator[tuple[Declaration, Value]]:
    """The plugins that take their version from this file, each with that version."""
    tree, place = manifest.tree, classify(manifest, context.catalog)
    if place.location == CLAUDE_PLUGIN and (version := manifest.frontmatter.get("version")) and version.kind == "text":
        yield next(declarations_in(tree, place.folder)), version
    elif place.location == CLAUDE_MARKETPLACE:
        entries = {each.fields.get("name"): each for each in declarations_in(tree, place.folder) if _is_an_entry(each)}
        for _, entry in values_with_role("entry", manifest, context.catalog):
            plugin, version = entries.get(entry.text("name")), entry.value.get("version")
            if plugin and version and version.kind == "text" and not _own_version(tree, plugin.folder):
                yield plugin, version


def _is_an_entry(declaration: Declaration) -> bool:
    return "source" in declaration.fields and isinstance(declaration.fields.get("name"), str)


def _own_version(tree: Tree, folder: str) -> object:
    return read_json_object(tree, f"{folder}/{CLAUDE_PLUGIN}").get("version")


def _version(tree: Tree, plugin: Declaration, manifest: Subject) -> object:
    """The version that the plugin of this name and folder has in `tree`, wherever that is pinned."""
    folders = (each for each in lineage(plugin.folder) if inside(each, manifest.place.repository or plugin.folder))
    same = [
        each
        for folder in folders
        for each in declarations_in(tree, folder)
        if each.folder == plugin.folder and each.fields.get("name") == plugin.fields.get("name")
    ]
    versions = (_own_version(tree, plugin.folder), *(each.fields.get("version") for each in same))
    return next(filter(None, versions), None) if same else None


def _files_at(path: str, tree: Tree) -> Iterator[str]:
    if (node := tree.entry(path)) and node.kind == "folder":
        for name in sorted(tree.listing(path)):
            yield from _files_at(f"{path}/{name}", tree)
    else:
        yield path


def _differs(path: str, before: Tree, now: Tree) -> bool:
    """Git also lists a file that was only touched. Its word is taken for one that is too large to compare."""
    try:
        return _state(path, before) != _state(path, now)
    except OSError:
        return True


def _state(path: str, tree: Tree) -> object:
    node = tree.entry(path)
    if not node or node.kind != "file":
        return node and tree.link_target(path)
    return tree.read(path, MAX_FILE_BYTES), tree.mode(path) & 0o100
