"""What can be observed about a word that may name a skill. The excuses and the evidence are made of these."""

import re
from functools import cached_property

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.subject import Subject
from skilllint.model.caching import derived
from skilllint.model.findings import Span
from skilllint.model.paths import inside, parent
from skilllint.model.regex import regex
from skilllint.parse.ref import Ref
from skilllint.references import cues
from skilllint.references.cues import words
from skilllint.references.mention import REACH, Mention, occurrences
from skilllint.references.names import foreign_names, is_known, plugin_names

_VALID = regex(r"[a-z][a-z0-9:-]+[a-z0-9]")
_CLAUSE_END = regex(r"[.!?:;,|。；，]\s|\n\s*\n|\n\s*[-*+#|]")
_ARROW = regex(r"(→|->) *[`*/]*$")
_SUPPLIED = regex(r"(?:\b(?:install|skills add|clone) .*|github\.com/\S*|\[ -[fd] \S*)\Z")
_BLANK_LINE = regex(r"\n\r?\n")
_DEPENDENCIES = regex(r"(?m)^ *(?:dependencies|requires|depends.on|(related.skills)):.*(?:\n *- .*)*\Z")


@derived
def _ends_of_names(catalog: Catalog) -> tuple[set[str], set[str]]:
    """The first and the last words of the collection's names."""
    names = [name.split("-") for name in catalog.ids if "-" in name]
    return {name[0] for name in names}, {name[-1] for name in names}


class NameMention(Mention):
    """Any hyphenated word in code is a candidate, so the evidence is read without the syntax tree."""

    def __init__(self, ref: Ref, skill: Subject, catalog: Catalog) -> None:
        super().__init__(ref, skill, catalog)
        self.name = ref.text
        self.namespace, _, self.bare = self.name.rpartition(":")
        self.is_called_a_skill = ref.kind in ("named", "call")
        self.opener = self.document.text[self.start - 1]

    # Its shape.

    @property
    def is_marked(self) -> bool:
        return self.line_before.endswith(("`", "**", "`/"))

    def has_no_usual_shape(self) -> bool:
        """It is a route such as `/health`, an ordinary word before "skill", or no valid name at all."""
        if not _VALID.fullmatch(self.name) or self.opener == "[" or self.name in ("name", "skill"):
            return True
        if self.opener == "/" and self.line_after.startswith(":"):
            return True
        if "-" not in self.name and ":" not in self.name:
            return self.ref.kind == "slash" or (self.ref.kind == "named" and self.opener not in "`/")
        return self.ref.kind == "named" and not self.is_marked and not self.namespace and not self.told_to_use

    def is_indefinite(self) -> bool:
        """It follows "a" or "any", and so means any skill of that kind."""
        return self.lead.endswith((" a ", " an ", " any "))

    def is_placeholder(self) -> bool:
        return cues.PLACEHOLDER.within(words(self.name))

    def is_in_a_foreign_namespace(self) -> bool:
        return bool(self.namespace) and self.namespace not in plugin_names(self.catalog)

    # The collection.

    def is_known(self) -> bool:
        return is_known(self.name, self.skill, self.catalog)

    def _resembles_its_siblings(self) -> bool:
        first_words, last_words = _ends_of_names(self.catalog)
        return self.bare.partition("-")[0] in first_words or self.bare.rpartition("-")[2] in last_words

    @cached_property
    def neighbours(self) -> tuple[int, int]:
        """How many other names in its list, table or paragraph are live, and how many are dead."""
        text, low, high = self.document.text, max(self.start - 3 * REACH, 0), self.end + 3 * REACH
        start = max(text.rfind("\n\n", low, self.start), text.rfind("\n\r\n", low, self.start), low)
        blank = _BLANK_LINE.search(text, self.end, high)
        found = self.page.names_within(Span(start, blank.start() if blank else high))
        others = {ref.text: self.page.is_live(ref) for ref in found if ref.text != self.name}
        return sum(others.values()), len(others) - sum(others.values())

    def has_live_neighbours(self) -> bool:
        live, dead = self.neighbours
        return live >= max(dead, 1)

    def is_listed_as_related(self) -> bool:
        """Its heading, its label or its field says that these are related skills."""
        if self.start < self.document.body_start:
            field = _DEPENDENCIES.search(self.document.text, 0, self.start)
            return bool(field and (field[1] or self.neighbours[0]))
        if not (self.ref.kind == "listed" or self.leads_line or self.lead == " use "):
            return False
        is_titled = cues.SKILLS.within(self.title) and cues.RELATED.within(self.title)
        label = _BLANK_LINE.split(self.document.text[max(self.start - REACH, 0) : self.start])[-1]
        return is_titled or (self.ref.kind == "listed" and "related skills" in label.lower())

    def is_a_word_of_code(self) -> bool:
        """A fence shows it as an argument, a string or part of a file's name."""
        text = self.document.text
        in_fences = (at for at in occurrences(text, self.bare) if self.document.outline.fence_at(at))
        return any(
            re.search(r"(?:^[\w -]*\w |[\"'])$", text[max(at - 60, 0) : at].rpartition("\n")[2]) for at in in_fences
        )

    def is_part_of_a_skill(self) -> bool:
        """A large skill may call its own folders, pages and scripts by their bare names."""
        if f"/{self.bare}/" in self.skill.entry and self.skill.kind == "command":
            return True
        names = (self.bare + suffix for suffix in ("", ".md", ".sh", ".py", ".js", ".mjs"))
        owners = filter(None, (self.catalog.owner(part) for name in names for part in self.catalog.paths_ending(name)))
        return any(inside(self.skill.real, owner.real) for owner in owners)

    def is_still_a_part(self) -> bool:
        """The skill was folded into this one, and its name now stands for a page."""
        return not self.is_called_by_name() and self.is_part_of_a_skill()

    def is_a_files_name(self) -> bool:
        """A page beside the skills, a rule or a module goes by it."""
        ends = () if self.is_called_a_skill else (f"rules/{self.bare}.md", f"{self.bare.replace('-', '_')}.py")
        is_beside = self.catalog.tree.exists(f"{parent(self.skill.folder)}/{self.bare}.md")
        return is_beside or ("-" in self.bare and any(map(self.catalog.paths_ending, ends)))

    # What the text does with it.

    @cached_property
    def lead(self) -> str:
        """The last words of the clause before it."""
        return words(_CLAUSE_END.split(self.document.text[max(self.start - 50, 0) : self.start])[-1])

    @cached_property
    def title(self) -> str:
        """The words of the nearest heading."""
        line = next(self.document.outline.heading_lines(self.start), None)
        return " " if line is None else words(self.document[self.document.line_at(line)][:REACH])

    @cached_property
    def told_to_use(self) -> bool:
        reach = 3 if self.is_called_a_skill and self.is_marked else 1
        is_call = self.ref.kind == "call" or cues.INVOKE.closing(self.lead.removesuffix("the "), reach)
        return is_call or (not self.line_after.isascii() and cues.INVOKE_AFTER.opening(words(self.line_after), 2))

    def is_called_by_name(self) -> bool:
        """The text itself says that this is a skill, an agent or a command."""
        return self.is_called_a_skill or bool(self.namespace) or self.is_run_as_a_command() or self.is_called_an_agent()

    def is_not_presented_as_a_skill(self) -> bool:
        """Most hyphenated words in code are something else. One counts by what is said of it, or by its company."""
        if self.is_called_by_name() or self.is_listed_as_related() or self.is_the_alternative():
            return False
        if self.opener == "/" and self.page.calls_skills_by_slash:
            return False
        if self.is_in_passing():
            return not (self._resembles_its_siblings() and self.has_live_neighbours())
        if self.has_live_neighbours():
            return False
        if not (self._resembles_its_siblings() or self.is_handed_to()):
            return True
        is_about_skills = cues.SKILLS.within(self.title + self.column_title) or cues.RELATED.within(self.title)
        is_an_order = self.is_handed_to() and self._resembles_its_siblings()
        return not (is_about_skills or is_an_order) or self.is_a_word_of_code()

    def is_run_as_a_command(self) -> bool:
        return self.line_before.endswith("`/") and self.lead.endswith((" run ", " use "))

    def is_handed_to(self) -> bool:
        return self.ref.kind == "call" or cues.HAND_OVER.closing(self.lead.removesuffix("the "), 2)

    def is_the_alternative(self) -> bool:
        """It is what to use where this skill does not fit."""
        is_offered = self.told_to_use or _ARROW.search(self.line_before[-8:]) is not None
        if " instead " in self.column_title:
            return is_offered or self.line_before.rstrip("`*/ ").endswith(("|", "("))
        return is_offered and cues.INSTEAD.within(self.title + words(self.line_before + self.line_after))

    def is_in_passing(self) -> bool:
        return (
            self.ref.kind == "marked"
            and self.opener != "/"
            and not (self.leads_line or self.told_to_use or self.is_handed_to())
        )

    def is_some_other_thing(self) -> bool:
        """A word beside it, or its column's title, says what it is."""
        if self.is_called_a_skill:
            return False
        after = re.match(r"[`*]* (?:\([\w -]*?)?(?:MCP )?(\w+)(?:\)|(?<!\()\b)", self.line_after)
        is_column = cues.THING.within(self.column_title) and not cues.SKILLS.within(self.column_title)
        is_rule = re.match(r"[`*]* \([\w -]* rules?\)", self.line_after)
        is_introduced = cues.THING.closing(self.lead_in if self.leads_line else self.lead, 1)
        return bool(is_rule or is_column or is_introduced or (after and cues.THING.within(words(after[1]))))

    def is_from_elsewhere(self) -> bool:
        """Its sentence or its section says so, the page tells how to install it, or another names its plugin."""
        said = self.before[-80:] + self.after[:80]
        if cues.EXTERNAL.within(said) or cues.OPTIONAL.within(said) or cues.INSTALL.within(self.title + said):
            return True
        if cues.PREREQUISITE.within(self.title) and not self.neighbours[0]:
            return True
        text = self.document.text
        if any(_SUPPLIED.search(text[max(at - 80, 0) : at]) for at in occurrences(text, self.bare)):
            return True
        return bool(self.skill.place.plugin) and self.name in foreign_names(self.catalog)

    def is_called_an_agent(self) -> bool:
        return re.match(r"[`*]* (sub-?)?agent\b", self.line_after) is not None

    def is_sample_code(self) -> bool:
        """In a block, only a call of the Skill tool counts. In a span, a name must stand alone."""
        if self.block.is_code:
            return self.ref.kind != "call" or self.block.language not in ("", "text")
        return self.is_commented_out() or (self.ref.kind != "call" and not self.is_marked and "code" in self.inlines)
