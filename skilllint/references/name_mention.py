"""What can be observed about a word that may name a skill. `signals` weighs these observations."""

import re

from skilllint.documents.scan import scan_related
from skilllint.model.paths import inside
from skilllint.references import cues
from skilllint.references.mention import Mention

_ADJECTIVE_ENDINGS = ("ed", "specific", "level", "facing", "only", "style", "driven")


class NameMention(Mention):
    @property
    def name(self) -> str:
        return self.ref.text

    @property
    def is_called_a_skill(self) -> bool:
        return self.ref.kind == "named"

    @property
    def is_marked(self) -> bool:
        return self.line_before.endswith(("`", "**", "`/"))

    def is_shapeless(self) -> bool:
        """A route such as `/health`, an adjective before the word "skill", or no valid name at all."""
        name = self.name
        if not re.fullmatch(r"[a-z][a-z0-9:-]+[a-z0-9]", name):
            return True
        if self.ref.kind == "slash":
            return "-" not in name and ":" not in name
        if not self.is_called_a_skill or self.line_before.endswith(("`", "`/")):
            return False
        if "-" not in name or name.endswith(_ADJECTIVE_ENDINGS):
            return True
        return not self.is_marked and not cues.INVOKE.closing(cues.words(self.line_before))

    def is_part_of_a_skill(self) -> bool:
        """A large skill may call its own folders and pages skills."""
        parts = [*self.catalog.paths_ending(self.name), *self.catalog.paths_ending(f"{self.name}.md")]
        owners = filter(None, map(self.catalog.owner, parts))
        return any(inside(self.skill.real, owner.real) for owner in owners)

    def is_plain_call(self) -> bool:
        """A call of the Skill tool, in a block that is not in some programming language."""
        return self.ref.kind == "call" and self.block.language in ("", "text")

    def is_in_own_plugin(self) -> bool:
        return self.skill.place.plugin is not None and self.name.startswith(f"{self.skill.place.plugin.name}:")

    def told_to_invoke(self) -> bool:
        reach = 3 if self.is_called_a_skill else 1
        return cues.INVOKE.closing(self.before.removesuffix(" the "), reach) or cues.INVOKE_AFTER.opening(self.after, 2)

    def is_in_skill_list(self) -> bool:
        """Its heading says that these are related skills, or another item of the list is one."""
        if self.ref.kind != "listed":
            return False
        if cues.SKILLS.within(self.heading + self.lead_in) and cues.RELATED_HEADING.within(self.heading):
            return True
        if "related skills" in (self.line_before + self.text_lead_in).lower():
            return True
        text = self.document.text
        end = text.find("\n#", self.start)
        section = text[text.rfind("\n#", 0, self.start) : end if end >= 0 else None]
        return any(self.catalog.folder_named(peer.text, self.skill) for peer in scan_related(section))

    def is_from_elsewhere(self) -> bool:
        return cues.EXTERNAL.within(cues.words(self.text_before + self.text_after) + self.lead_in + self.heading)
