import re
from collections import defaultdict
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.api.paths import basename, inside
from skilllint.api.prose import Mention
from skilllint.api.scripts import RUNNABLE_SUFFIXES

_NOBODY = (
    r"(?i)(my|your|some|the|test|app|dev)?[-_.]?(user|name|username)?\d*|me|you|shared|example|foo|x+|alice|bob|j(ohn|ane).*"
    r"|runner|ubuntu|node|app|dev\w*|vscode|linuxbrew|claude|agent|jovyan|ec2-user|pi|admin|sandbox|deploy|git|www|site|demo|.|.{1,2}"
)
_HOME = re.compile(r"(/(?:Users|home)/(\w[\w.-]*))/")


@rule("warning", on=("skill", "command", "agent"))
def personal_path(skill: Subject, context: Context) -> Iterator[Finding]:
    """A path leads into one person's home folder.

    It works on no other machine. An installed skill may name the home folder that it is in. It is an
    info in a sample, where the page gives that folder as an example, and in a page that SKILL.md does not send
    the agent to, such as a log.

    Before:

        Run `sh /Users/kdl/tools/total.sh`.

    After:

        Run `sh ~/tools/total.sh`.
    """
    mentions: dict[tuple[str, str], list[Mention]] = defaultdict(list)
    for ref in context.project.path_refs(skill):
        if not ref.literal or not (home := _HOME.match(ref.text)) or re.fullmatch(_NOBODY, home[2]):
            continue
        if not (skill.place.installed and inside(ref.literal, context.catalog.places.home)):
            mentions[ref.document.path, home[1]].append(Mention(ref, skill, context.catalog))
    for (page, folder), uses in mentions.items():
        is_made_up = any(not use.block.is_code and use.is_example() for use in uses)
        message = f"`{folder}` is one person's home folder, so this works on no other machine."
        for use in uses:
            finding = Finding(page, use.ref.span, message, "Start it with `~`, or make it relative.")
            yield finding if not is_made_up and _is_relied_on(use) else finding._replace(severity="info")


def _is_relied_on(mention: Mention) -> bool:
    skill, page = mention.skill, mention.document.path
    if page != skill.entry and basename(page) not in skill.document.text:
        return False
    if mention.block.is_code:  # a made-up folder makes a good sample, but a script or the skill has to be there
        is_needed = mention.ref.text.endswith(RUNNABLE_SUFFIXES) or f"/skills/{skill.id}/" in f"{mention.ref.text}/"
        return mention.block.language == "!" or (mention.in_shell and is_needed)
    return not mention.is_disowned()
