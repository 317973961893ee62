import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Ref, Span, Subject, rule
from skilllint.catalog.components import classify, plugin_names
from skilllint.fixers.text import replace_text
from skilllint.hosts.harms import Harm
from skilllint.hosts.kinds import CLAUDE_MARKETPLACE, CODEX_PLUGIN, WITH_SCRIPTS
from skilllint.hosts.known import CLAUDE, CODEX
from skilllint.model.paths import basename, inside, relative
from skilllint.model.regex import regex
from skilllint.references.manifest_paths import manifest_paths
from skilllint.references.misses.file_mention import FileMention
from skilllint.references.misses.verdicts import is_needed
from skilllint.rules._component_paths import followed_paths, harm_of_losing
from skilllint.rules._host_findings import for_targets, host_finding
from skilllint.rules._negation import is_warned_against
from skilllint.rules._started import failure_to_start, is_unanchored, leaves_the_plugin, started_scripts

_MOVE_IT = "Move it inside, or link to it from there."
_ORDER = regex(r"(?i)\b(read|load|follow|run|apply|use|open|consult)\b")
_IN_PLUGINS = regex(r"(?:~|\$HOME|\$\{HOME\})/\.claude/plugins/([\w.-]+)/([\w./-]*\w)")


@rule(
    "warning",
    fixable=True,
    on=WITH_SCRIPTS,
    took_over_from=("broken_script", "missing_component", "outside_dependency"),
)
@for_targets
def outside_plugin(subject: Subject, context: Context) -> Iterator[Finding]:
    """A plugin needs a file that its installed copy will not have, or will have in another place.

    Only the plugin's own folder is installed, and never in `~/.claude/skills` or `~/.claude/plugins/NAME`.
    Such a path may still work for its author, whose plugin runs in place. Claude Code copies what a symbolic
    link leads to if that is in the marketplace, while Codex leaves out every linked skill. A Markdown link that
    is only further reading is an info. A path in a manifest, a hook or a server is an error.

    Before:

        ==> /books/.claude-plugin/plugin.json <==
        {"name": "books"}
        ==> /books/skills/report/SKILL.md <==
        Read [the rates](../../../rates.md).
        ==> /rates.md <==

    After:

        ==> /books/.claude-plugin/plugin.json <==
        {"name": "books"}
        ==> /books/skills/report/SKILL.md <==
        Read [the rates](../../rates.md).
        ==> /books/rates.md <==
    """
    location = classify(subject, context.catalog)
    yield from _scripts(subject, context)
    yield from _components(subject, context)
    if subject.kind == "manifest":
        yield from _links(subject, location.folder, location.location, context)
    elif location.home == "plugin" and subject.kind not in ("hooks", "servers") and not subject.place.installed:
        yield from _paths(subject, location.folder, context)
        yield from _in_plugins_folder(subject, location.folder, context)


def _scripts(subject: Subject, context: Context) -> Iterator[Finding]:
    for launch, script in started_scripts(subject, context.catalog):
        if leaves_the_plugin(script, subject, context.catalog) and not is_unanchored(launch, script):
            yield failure_to_start(launch, script, "is outside the plugin, so no installed copy has it", _MOVE_IT)


def _components(subject: Subject, context: Context) -> Iterator[Finding]:
    for path in followed_paths(subject, context.catalog):
        ref = path.ref
        if not inside(ref.aimed, ref.origin):
            cause = f"`{ref.text}` leaves the folder that is installed"
            yield host_finding(ref.document.path, ref.span, cause, harm_of_losing(path), _MOVE_IT, host=path.host)


def _paths(subject: Subject, plugin: str, context: Context) -> Iterator[Finding]:
    for ref in context.project.path_refs(subject):
        finding = _climbing(ref, plugin) if ref.base != "install" else _in_users_folder(ref, subject, plugin)
        is_for_the_agent = not basename(ref.document.path).upper().startswith(("README", "CLAUDE."))
        if finding and is_for_the_agent and is_needed(FileMention(ref, subject, context.catalog)):
            yield finding


def _climbing(ref: Ref, plugin: str) -> Finding | None:
    if not ref.path.startswith("..") or not ref.target or inside(ref.target, plugin) or ref.base == "project":
        return None
    before = ref.document.text[ref.document.line_at(ref.span.start).start : ref.span.start][-300:]
    is_background = ref.kind == "link" and not _ORDER.search(re.split(r"(?i)[.;] |\bsee\b|\((?=\[)", before)[-1])
    harm = Harm("installs only the plugin's folder", "info" if is_background else "warning")
    advice = "Move it inside, link to it from there, or give its address."
    return host_finding(ref.document.path, ref.span, f"`{ref.text}` is outside the plugin", harm, advice)


def _in_users_folder(ref: Ref, subject: Subject, plugin: str) -> Finding | None:
    """A page that also gives the path from the plugin's folder caters for both ways of installing it."""
    if not (re.match(r"[~$].*/\.claude/skills/$", ref.prefix) and ref.target and inside(ref.target, plugin)):
        return None
    if subject.tree.kind(ref.target) != "file" or ref.target == subject.entry or "PLUGIN_ROOT" in ref.document.text:
        return None
    if f"../{ref.path}" in ref.document.text or _is_also_installed_loose(subject, plugin):
        return None
    return _sought_elsewhere(ref, "is in the user's own skills", ref.target, subject, plugin)


def _is_also_installed_loose(subject: Subject, plugin: str) -> bool:
    """The plugin is the whole repository, and a script of it puts the skills into the user's own folder."""
    scripts = (f"{folder}/{name}" for folder in (plugin, f"{plugin}/scripts") for name in subject.tree.listing(folder))
    installers = (path for path in scripts if re.search(r"install|deploy|setup", basename(path)))
    return plugin == subject.place.repository and any(
        ".claude/skills" in subject.read(path).text for path in installers
    )


def _in_plugins_folder(subject: Subject, plugin: str, context: Context) -> Iterator[Finding]:
    """A file that the plugin does not ship may be one that it writes there."""
    for page in subject.markdown():
        if "/.claude/plugins/" not in page.text or basename(page.path).upper().startswith("README"):
            continue
        for found in _IN_PLUGINS.finditer(page.text):
            ref, target = Ref(page, Span(*found.span()), "path", None), f"{plugin}/{found[2]}"
            is_own = found[1] in (basename(plugin), *plugin_names(plugin, context.catalog))
            is_fallback = (
                f"PLUGIN_ROOT}}/{found[2]}" in page.text or "PLUGIN_ROOT:-" in page[page.line_at(found.start())]
            )
            if is_own and subject.tree.kind(target) == "file" and not is_fallback and not is_warned_against(ref):
                yield _sought_elsewhere(ref, "is not where the plugin will be", target, subject, plugin)


def _sought_elsewhere(ref: Ref, problem: str, target: str, subject: Subject, plugin: str) -> Finding:
    cause, harm = f"`{ref.text}` {problem}", Harm("installs plugins elsewhere", "warning")
    if ref.document.path != subject.entry:  # variables are filled in only there
        return host_finding(ref.document.path, ref.span, cause, harm, "Give the path from the skill's folder.")
    is_bundled = subject.kind == "skill" and inside(target, subject.folder)
    variable, folder = ("SKILL_DIR", subject.folder) if is_bundled else ("PLUGIN_ROOT", plugin)
    meant = f"${{CLAUDE_{variable}}}/{relative(target, folder)}"
    fix = replace_text(ref.document, ref.span, meant) if '"' not in ref.text else None
    return host_finding(ref.document.path, ref.span, cause, harm, f"Write `{meant}`.", fix)


def _links(manifest: Subject, folder: str, manifest_path: str, context: Context) -> Iterator[Finding]:
    tree, paths = manifest.tree, manifest_paths(manifest, context.catalog)
    if manifest_path == CODEX_PLUGIN:
        holders = {path.ref.target for path in paths if path.ref.target and path.ref.target != folder}
        host, top = CODEX, None
        cause, advice = "This is a link", "Keep the skill's own folder here."
        holders = holders or {f"{folder}/skills"}
    elif manifest_path == CLAUDE_MARKETPLACE:
        holders = {f"{path.ref.target}/skills" for path in paths if path.role == "source" and path.ref.target}
        host, top = CLAUDE, tree.real(folder)
        cause = "This is a link that leaves the marketplace"
        advice = "Move what it leads to into the marketplace's folder."
    else:
        return
    for holder in sorted(holders):
        entries = [holder] if tree.link_target(holder) else [f"{holder}/{name}" for name in tree.listing(holder)]
        for link in filter(tree.link_target, entries):
            if (real := tree.real(link)) and tree.kind(link) == "folder" and not (top and inside(real, top)):
                harm = Harm("silently installs the plugin without it", "warning")
                yield host_finding(link, None, cause, harm, advice, host=host)
