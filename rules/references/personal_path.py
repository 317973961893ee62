import re
from collections import defaultdict
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.hosts.markers import is_claude_folder
from skilllint.model.paths import basename, inside, parent
from skilllint.model.regex import regex
from skilllint.parse.ref import span_in
from skilllint.references.mention import Mention
from skilllint.rules._audience import is_personal
from skilllint.rules._started import is_in_a_plugin
from skilllint.scripts.launches import RUNNABLE_SUFFIXES, launches

_NOBODY = regex(
    r"(?i)(my|your|some|the|test|app|dev)?[-_.]?(user|name|username)?\d*|me|you|shared|example|foo|x+|alice|bob|j(ohn|ane).*"
    r"|runner|ubuntu|node|app|dev\w*|vscode|linuxbrew|claude|agent|jovyan|ec2-user|pi|admin|sandbox|deploy|git|www|site|demo|.|.{1,2}"
    r"|\w+user|coder|codespace|gitpod|vagrant|jenkins|circleci|airflow|postgres|docker|nonroot|opc|oai"
)
_CONTAINER = regex(r"(?i)\b(containers?|docker\w*|pods?|runtime|sandbox|VM)\b")
_SUPPOSITION = regex(r"(?i)#.*\b(if|example|e\.g)\b")
_PROVENANCE = regex(r"(?i)\b(case study|(based|modell?ed) on|(derived|adapted|taken|came) from|original(ly)?)\b")
_HOME = regex(r"(/(?:Users|home)/(\w[\w.-]*))/")
_HOME_IN_A_WORD = regex(r"(?:^|[\s=])((?:/Users/|/home/|[A-Za-z]:[\\/]Users[\\/])(\w[\w.-]*))(?:[\\/]|$)")
_RUN_ELSEWHERE = ("docker", "podman", "kubectl", "ssh")  # so `/home` may be another machine's


@rule("warning", on=("skill", "command", "agent", "servers", "manifest"))
def personal_path(subject: Subject, context: Context) -> Iterator[Finding]:
    """A path leads into one person's home folder.

    It works on no other machine. An installed skill may name the home folder that it is in. A container's home
    folder is left alone. A path is also left alone if the page gives it from `~`, as a fallback.

    It is an info where no one else depends on it: in a sample or an example, in a note of where something came
    from, in a page that SKILL.md does not send the agent to, and in someone's own Claude Code folder.

    A server's command, arguments and environment are checked too, in a plugin or a repository.

    Before:

        Run `sh /Users/kdl/tools/total.sh`.

    After:

        Run `sh ~/tools/total.sh`.
    """
    return _in_servers(subject, context) if subject.kind in ("servers", "manifest") else _in_pages(subject, context)


def _in_servers(subject: Subject, context: Context) -> Iterator[Finding]:
    for launch in launches(subject, context.catalog):
        if not launch.is_server:
            continue
        words, environment = launch.commands[0], launch.definition.value.get("env")
        values = [word.value for word in words] + [field.value for field in (environment.fields if environment else ())]
        runs_elsewhere = basename(words[0].text) in _RUN_ELSEWHERE
        for value in values:
            home = _HOME_IN_A_WORD.search(value.text)
            if not home or _NOBODY.fullmatch(home[2]) or (runs_elsewhere and home[1].startswith("/home/")):
                continue
            if subject.place.installed and home[1] == context.catalog.machine.home:
                continue
            span = span_in(launch.document, value, *home.span(1)) or value.span
            message = "This path leads into one person's home folder, so the server works on no other machine."
            advice = "Start it with `${HOME}`, or with `${CLAUDE_PLUGIN_ROOT}` for a plugin's own file."
            finding = Finding(launch.document.path, span, message, advice)
            yield finding if _is_shared(subject, context) else finding._replace(severity="info")


def _is_shared(servers: Subject, context: Context) -> bool:
    if is_in_a_plugin(servers, context.catalog):
        return True
    return bool(servers.place.repository) and not is_claude_folder(servers.tree, parent(servers.entry))


def _in_pages(skill: Subject, context: Context) -> Iterator[Finding]:
    mentions: dict[tuple[str, str], list[Mention]] = defaultdict(list)
    for ref in context.project.path_refs(skill):
        if not ref.literal or not (home := _HOME.match(ref.text)) or _NOBODY.fullmatch(home[2]):
            continue
        mention = Mention(ref, skill, context.catalog)
        is_at_home = skill.place.installed and inside(ref.literal, context.catalog.machine.home)
        if not (is_at_home or _is_in_a_container(mention) or _has_a_fallback(mention)):
            mentions[ref.document.path, home[1]].append(mention)
    for (page, folder), uses in mentions.items():
        is_harmless = any(map(_is_made_up, uses)) or is_personal(skill, context)
        message = f"`{folder}` is one person's home folder, so this works on no other machine."
        for use in uses:
            finding = Finding(page, use.ref.span, message, "Start it with `~`, or make it relative.")
            yield finding if not is_harmless and _is_relied_on(use) else finding._replace(severity="info")


def _is_in_a_container(mention: Mention) -> bool:
    return (
        mention.ref.text.startswith("/home/")
        and _CONTAINER.search(re.sub(r"\S*/\S*", "", mention.line_before)) is not None
    )


def _has_a_fallback(mention: Mention) -> bool:
    """A path from `~` stands close by, and ends in the same way."""
    tail = "/".join(mention.ref.text.rstrip("/").split("/")[3:][-2:])
    around = mention.document.text[max(mention.start - 200, 0) : mention.end + 200]
    return bool(tail) and re.search(rf"(~|\$HOME|\$\{{HOME\}})/(\S*/)?{re.escape(tail)}\b", around) is not None


def _is_made_up(mention: Mention) -> bool:
    return bool(_SUPPOSITION.search(mention.line_before)) if mention.block.is_code else mention.is_example()


def _is_relied_on(mention: Mention) -> bool:
    skill, page = mention.skill, mention.document.path
    if page != skill.entry and basename(page) not in skill.document.text:
        return False
    if mention.block.is_code:  # a made-up folder makes a good sample, but a script or the skill has to be there
        is_needed = mention.ref.text.endswith(RUNNABLE_SUFFIXES) or f"/skills/{skill.id}/" in f"{mention.ref.text}/"
        return mention.block.language == "!" or (mention.in_shell and is_needed)
    if page != skill.entry and "/skills/" not in mention.ref.text:  # a bundled page's prose cites, and gives no step
        return False
    return not mention.is_disowned() and not _PROVENANCE.search(mention.text_before)
