import re
from collections.abc import Iterator

from skilllint.api import Context, Finding, Subject, rule
from skilllint.api.paths import inside
from skilllint.api.prose import Mention, cues

_NOBODY = (
    r"(?i)(my|your|some|the|test|app|dev)?[-_.]?(user|name|username)?\d*|me|you|shared|example|foo|x+|alice|bob|j(ohn|ane).*"
    r"|runner|ubuntu|node|app|dev\w*|vscode|linuxbrew|claude|agent|jovyan|ec2-user|pi|admin|sandbox|deploy|git|www|site|demo|.|.{1,2}"
)


@rule("warning")
def personal_path(skill: Subject, context: Context) -> Iterator[Finding]:
    """A path leads into one person's home folder.

    It works on no other machine. An installed skill may name the home folder that it is in.

    Before:

        Run `sh /Users/kdl/tools/total.sh`.

    After:

        Run `sh ~/tools/total.sh`.
    """
    catalog = context.catalog
    for ref in context.project.path_refs(skill):
        text = ref.text
        if not ref.literal or not text.startswith(("/Users/", "/home/")) or text.count("/") < 3:
            continue
        user = text.split("/")[2]
        if (
            re.fullmatch(_NOBODY, user)
            or not re.fullmatch(r"\w[\w.-]*", user)
            or (skill.place.installed and inside(ref.literal, catalog.places.home))
        ):
            continue
        mention = Mention(ref, skill, catalog)
        message = f"`{text}` is in the home folder of `{user}`, so it works on no other machine."
        finding = Finding(ref.document.path, ref.span, message, "Start it with `~`, or make it relative.")
        is_output = mention.block.is_code and not mention.in_shell and not cues.RUN.closing(mention.before)
        is_shown = (
            cues.EXAMPLE.within(mention.before) or cues.NEGATION.within(mention.before) or "❌" in mention.line_before
        )
        yield finding._replace(severity="info") if is_output or is_shown else finding
