"""Is an unresolved reference a real break? Every signal that decides it is in the two tables here.

A signal that holds adds its weight. A total of 4 or more is a break, and its strongest signal tells
the user why it matters. A total of 2 or 3 is an info. Anything less, or a veto, is a look-alike.
A cap keeps any total from being more than an info.
A code fence is no evidence by itself: most paths in fences belong to sample code.
The vetoes that need no syntax tree come first, as most mentions end there.
"""

import re
from collections.abc import Sequence

from skilllint.references import cues
from skilllint.references.file_mention import FileMention
from skilllint.references.judgement import CAP, VETO, Signal
from skilllint.references.name_mention import NameMention
from skilllint.references.names import is_at_hand, is_known
from skilllint.references.paths import BUNDLE_FOLDERS, COMMON_FOLDERS

_F, _N = FileMention, NameMention

# fmt: off
FILE_SIGNALS: Sequence[Signal[FileMention]] = (
    Signal(VETO, "it is not shaped like a skill's file", _F.is_shapeless),
    Signal(VETO, "it is a line of a tree diagram", lambda m: "── " in m.line_before or "│" in m.line_before),
    Signal(VETO, "it is a placeholder", _F.is_placeholder),
    Signal(VETO, "it is made at run time", _F.is_made_at_run_time),
    Signal(VETO, "it exists under another base", _F.has_another_base),
    Signal(VETO, "it is outside the body", lambda m: m.block.kind == "other" and m.is_relative),
    Signal(VETO, "it is sample code", _F.is_sample_code),
    Signal(VETO, "it only shows link syntax", lambda m: m.looks_like_link and not m.is_link),
    Signal(VETO, "it is a wiki link", lambda m: m.line_before.endswith("[[")),
    Signal(VETO, "it is the text of a link",
           lambda m: not m.looks_like_link and "](" in m.line_after and "link" in m.inlines),
    Signal(VETO, "the command has changed folder", _F.follows_cd),

    # What it is.
    Signal(5, "the text links to it", lambda m: m.looks_like_link),
    Signal(4, "the path points into a skill", lambda m: m.ref.base in ("skill", "install") or m.enters_a_sibling()),
    Signal(3, "the path points into the plugin", lambda m: m.ref.base == "plugin" and m.skill.place.plugin),
    Signal(3, "the skill names it as one of its files", lambda m: m.folder in BUNDLE_FOLDERS - {"scripts"}),
    Signal(3, "it is another skill's file", lambda m: m.name == "SKILL.md" and m.folder),
    Signal(2, "the skill names it as one of its scripts", lambda m: m.folder == "scripts"),
    Signal(2, "it is a near miss", _F.is_near_miss),
    Signal(2, "the skill belongs to this project", _F.is_in_own_project),
    Signal(1, "its folder is part of the skill", lambda m: m.folder_is_bundled),
    Signal(1, "its folder is part of the skill", _F.has_fellows),
    Signal(1, "skills keep files in such places", lambda m: m.climbs or m.folder in COMMON_FOLDERS),

    # What the text does with it.
    Signal(3, "the agent is told to read it", lambda m: m.told_to_read and not m.told_to_run),
    Signal(3, "the agent is told to run it", lambda m: m.told_to_run),
    Signal(1, "the agent is told to use it",
           lambda m: not m.told_to_read and (cues.USE.closing(m.before, 2) or cues.READ.within(m.before))),
    Signal(1, "it is listed", _F.is_listed),
    Signal(1, "it is listed", lambda m: m.is_listed() and cues.RESOURCE_HEADING.within(m.heading)),

    # Doubts.
    Signal(-5, "the skill seems to create it", _F.is_created),
    Signal(-4, "the text advises against it", _F.is_negated),
    Signal(-4, "the text speaks of the past or the future",
           lambda m: not m.is_link and m.is_not_current()),
    Signal(-4, "the text allows for its absence",
           lambda m: not m.is_link and cues.OPTIONAL.within(m.sentence)),
    Signal(-4, "the command tests for it", lambda m: re.search(r"(\[|test) -[fxed] ", m.line_before)),
    Signal(-4, "this is a guide to writing skills", lambda m: not m.is_link and m.is_in_authoring_guide()),
    Signal(-5, "this file is a template or a sample", _F.is_in_sample_file),
    Signal(-5, "it is part of a sample page", _F.is_in_spilled_sample),
    Signal(-4, "its folder may be fetched later", _F.may_be_fetched),
    Signal(-3, "it reads as an example", lambda m: not m.told_to_read and m.is_example()),
    Signal(-3, "it is inside a quotation", lambda m: m.is_quoted() and not m.is_run_by_a_hook()),
    Signal(-3, "its section shows samples", lambda m: cues.SAMPLE_HEADING.within(m.heading)),
    Signal(-3, "it is in sample output", lambda m: m.block.is_code and cues.SAMPLE_OUTPUT.within(m.lead_in)),
    Signal(-3, "it is part of a page to be generated", _F.is_in_a_page_template),
    Signal(-3, "the list is of things to create",
           lambda m: m.is_listed() and not m.told_to_read and cues.MAKE.within(m.lead_in or m.heading)),
    Signal(-3, "it seems to be in the user's project", _F.is_in_users_project),
    Signal(-3, "it seems to be in another checkout", _F.is_in_a_clone),
    Signal(-1, "it may be the layout of the user's project", _F.may_be_a_layout),
    Signal(-2, "its name may be a placeholder", _F.has_generic_name),
    Signal(-2, "it may be a script of the user's project", _F.may_be_a_project_script),
    Signal(-2, "it may be a page of a website", lambda m: m.has_no_suffix() and not m.climbs and m.is_relative),
    Signal(-2, "it is only a folder", lambda m: "." not in m.name and not m.looks_like_link),
    Signal(CAP, "the link is in a comment", lambda m: m.looks_like_link and m.is_commented_out()),
)

NAME_SIGNALS: Sequence[Signal[NameMention]] = (
    Signal(VETO, "it is in another plugin's namespace", lambda m: ":" in m.name and not m.is_in_own_plugin()),
    Signal(VETO, "it is not shaped like a name", _N.is_shapeless),
    Signal(VETO, "it is a neighbour or a built-in", lambda m: is_at_hand(m.name, m.skill)),
    Signal(VETO, "it is a placeholder", lambda m: cues.PLACEHOLDER.within(cues.words(m.name))),
    Signal(VETO, "it is in a comment", lambda m: "<!--" in m.line_before),
    Signal(VETO, "it is a word of some command", lambda m: ":" in m.name and not m.is_marked and "code" in m.inlines),
    Signal(VETO, "it is sample text", lambda m: m.block.is_code and not m.is_plain_call()),

    # What it is, and what the text does with it.
    Signal(4, "it is listed as a related skill", _N.is_in_skill_list),
    Signal(4, "the agent is told to invoke it", lambda m: m.ref.kind == "call"),
    Signal(3, "it is named as part of this plugin", _N.is_in_own_plugin),
    Signal(2, "the text calls it a skill", lambda m: m.is_called_a_skill and m.is_marked),
    Signal(1, "the text calls it a skill", lambda m: m.is_called_a_skill),
    Signal(1, "it is written as a slash command", lambda m: m.line_before.endswith("/")),
    Signal(3, "the agent is told to use it", _N.told_to_invoke),

    # Doubts.
    Signal(-4, "the text advises against it", _N.is_negated),
    Signal(-4, "the text speaks of the past or the future", _N.is_not_current),
    Signal(-4, "the text allows for its absence",
           lambda m: cues.OPTIONAL.within(m.sentence + m.lead_in + m.heading)),
    Signal(-4, "this is a guide to writing skills", _N.is_in_authoring_guide),
    Signal(-3, "this file is a template or a sample", _N.is_in_sample_file),
    Signal(-4, "it is part of a sample page", _N.is_in_spilled_sample),
    Signal(-3, "it reads as an example", _N.is_example),
    Signal(-3, "it is inside a quotation", _N.is_quoted),
    Signal(-3, "it seems to be installed from elsewhere", _N.is_from_elsewhere),
    Signal(-2, "it may be any skill of that kind", lambda m: m.before.endswith((" a ", " an ", " any "))),

    # These read the whole collection, so they are asked last.
    Signal(VETO, "it is known", lambda m: is_known(m.name, m.skill, m.catalog)),
    Signal(VETO, "it is a part of some skill", _N.is_part_of_a_skill),
)
# fmt: on
