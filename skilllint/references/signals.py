"""Is an unresolved reference a real break? Every signal that decides it is here, for each of the four forms.

`tools/fit_signals.py` fits what they weigh. Run it after any change to a signal.
Evidence with no reason only adds weight. The first reason that holds is the one that the user is given.
"""

from skilllint.references import cues
from skilllint.references.file_mention import FileMention
from skilllint.references.judgement import Signal, Signals
from skilllint.references.name_mention import NameMention
from skilllint.references.names import is_known

_F, _N = FileMention, NameMention
_File = Signal[FileMention]

# fmt: off
_PLACEHOLDER: _File = Signal("placeholder", "it is a placeholder", _F.is_placeholder)
_RUN_TIME: _File = Signal("run_time", "it is made at run time", _F.is_made_at_run_time)
_DIAGRAM: _File = Signal("diagram", "it is a line of a tree diagram",
                         lambda m: "── " in m.line_before or "│" in m.line_before)
_SAMPLE_CODE: _File = Signal("sample_code", "it is sample code, a comment or a link's label", _F.is_sample_code)
_POINTED_AT: _File = Signal("pointed_at", "the agent is told to read it", lambda m: m.is_pointed_at)
_READ: _File = Signal("read", "the agent is told to read it", _F.told_to_read)
_INVENTORY: _File = Signal("inventory", "it is listed among the skill's files", lambda m: m.is_in_an_inventory)
_CREATED: _File = Signal("created", "the skill seems to create it", _F.is_created)
_DISOWNED: _File = Signal("disowned", "the text advises against it, or speaks of another time", _F.is_disowned)
_OPTIONAL: _File = Signal("optional", "the text allows for its absence", _F.is_optional)
_EXAMPLE: _File = Signal("example", "it reads as an example", lambda m: not m.is_pointed_at and m.is_example())
_ANOTHERS: _File = Signal("anothers", "it seems to be a file of another project", _F.is_anothers)
_IMAGINED: _File = Signal("imagined", "this is a guide to writing skills", _F.is_imagined)
_SAMPLE_PAGE: _File = Signal("sample_page", "it is part of a template or a sample", _F.is_in_a_sample)

LINKS = Signals[FileMention](
    "link", "the text links to it",
    look_alikes=(
        _PLACEHOLDER, _RUN_TIME,
        Signal("link_syntax", "it only shows the syntax of a link", lambda m: not m.is_link),
    ),
    evidence=(),
    doubts=(),
    excuses=(
        Signal("sample_page", _SAMPLE_PAGE.reason,
               lambda m: m.is_in_a_sample() and not m.is_near_miss() and not (m.climbs and m.folder_is_bundled)),
        Signal("generated", "it is part of a page to be generated", _F.links_generated_pages),
        Signal("boilerplate", "it is a file of the project that this page was written for",
               lambda m: m.is_in_any_project and not m.folder and not m.is_near_miss()),
        Signal("route", "it may be a page of a website",
               lambda m: m.has_no_suffix and m.is_relative and not m.climbs and not m.is_address),
        Signal("comment", "the link is in a comment", _F.is_commented_out),
    ),
    last_checks=(),
)

PATHS = Signals[FileMention](
    "path", "the skill names it as one of its files",
    look_alikes=(
        Signal("shapeless", "it is not shaped like a skill's file", _F.is_shapeless),
        _DIAGRAM, _RUN_TIME, _PLACEHOLDER, _SAMPLE_CODE,
    ),
    evidence=(
        Signal("run", "the agent is told to run it", lambda m: m.told_to_run),
        _POINTED_AT, _READ, _INVENTORY,
        Signal("own", "the text says that the skill has it", _F.is_called_its_own),
        Signal("use", "the agent is told to use it", lambda m: cues.USE.closing(m.before, 2)),
        Signal("live_fellows", "the page's other paths into that folder resolve", _F.has_live_fellows),
        Signal("bundled_folder", "its folder is part of the skill", lambda m: m.folder_is_bundled),
        Signal("reference", "", lambda m: m.folder.startswith("reference")),
        Signal("echo", "", _F.echoes_the_skill),
    ),
    doubts=(
        Signal("unknown_folder", "the skill has no such folder", _F.is_in_no_known_folder),
        Signal("code_base", "the skill describes another code base", _F.is_among_a_projects_files),
        Signal("in_code", "it may be sample code", _F.may_be_sample_code),
    ),
    excuses=(
        Signal("folder", "it is only a folder", lambda m: m.ref.path.endswith("/") and not m.is_pointed_at
               and not (m.is_anchored and not m.path)),
        Signal("argument", "it may be a sample argument", _F.is_an_argument),
        Signal("caption", "it names the sample below it", _F.is_a_caption),
        Signal("site_script", "it may be a script of the user's project", _F.is_a_sites_script),
        Signal("missing_folder", "its folder may be made or fetched later", _F.is_below_a_missing_folder),
        Signal("record", "its page is a log or a proposal", _F.is_in_a_record),
        _IMAGINED, _SAMPLE_PAGE, _EXAMPLE, _ANOTHERS, _DISOWNED, _OPTIONAL, _CREATED,
    ),
    last_checks=(
        Signal("after_cd", "the command has changed folder", _F.follows_cd),
        Signal("other_base", "it exists under another base", _F.has_another_base),
        Signal("installer", "an installer supplies it", _F.is_supplied_by_an_installer),
        Signal("workspace_file", "another skill writes it, or allows for its absence", _F.is_a_file_of_the_workspace),
    ),
)

FILE_NAMES = Signals[FileMention](
    "file_name", "the skill names it as one of its files",
    look_alikes=(
        Signal("any_name", "it could be any file's name", _F.is_any_file_name),
        _RUN_TIME, _PLACEHOLDER, _SAMPLE_CODE,
    ),
    evidence=(
        _POINTED_AT, _INVENTORY,
        Signal("purpose", "the agent is told to use it", _F.has_a_purpose),
    ),
    doubts=(
        Signal("workspace", "the page names many files that the skill does not have",
               lambda m: len(m.page.dead_file_names) > 2 and not m.is_in_an_inventory),
    ),
    excuses=(
        _IMAGINED, _OPTIONAL, _CREATED,
        Signal("common_ground", "other skills name it too, and none has it", _F.is_named_by_its_fellows),
    ),
    last_checks=(Signal("namesake", "the collection has a file of that name", _F.has_a_namesake),),
)

NAMES = Signals[NameMention](
    "name", "it is named as skills are",
    look_alikes=(
        Signal("shapeless", "it is not shaped like a name", _N.is_shapeless),
        Signal("foreign", "it is in the namespace of a plugin that is not here", _N.is_in_a_foreign_namespace),
        Signal("known", "something else answers to it", lambda m: is_known(m.name, m.skill, m.catalog)),
    ),
    evidence=(
        Signal("related", "it is listed as a related skill", _N.is_listed_as_related),
        Signal("handed_to", "the agent is told to invoke it", _N.is_handed_to),
        Signal("use", "the agent is told to use it", lambda m: m.told_to_use),
        Signal("alternative", "the agent is told to use it instead", _N.is_the_alternative),
        Signal("qualified", "it is named as part of a plugin that is here", lambda m: m.namespace),
        Signal("called", "the text calls it a skill", lambda m: m.is_called_a_skill or m.is_run_as_a_command()),
        Signal("agent", "the text calls it an agent", _N.is_called_an_agent),
        Signal("live_neighbours", "the names beside it are those of skills", _N.has_live_neighbours),
        Signal("live_slashes", "the page's other slash commands are skills",
               lambda m: m.opener == "/" and m.page.calls_skills_by_slash),
        Signal("skills_title", "its section is about other skills",
               lambda m: cues.SKILLS.within(m.title + m.column_title) or cues.RELATED.within(m.title)),
        Signal("prefix", "", lambda m: m.siblings_with_its_prefix),
        Signal("suffix", "", _N.ends_as_a_sibling_does),
    ),
    doubts=(
        Signal("aside", "it is only one word of its line", _N.is_in_passing),
        Signal("dead_kin", "the page has more such words that name no skill",
               lambda m: m.page.dead_by_prefix[m.name.partition("-")[0]] > 2),
        Signal("code_word", "the page's code uses the word too", _N.is_a_word_of_code),
    ),
    excuses=(
        Signal("adjective", "it reads as an adjective", _N.is_adjective),
        Signal("indefinite", "it may be any skill of that kind", lambda m: m.lead.endswith((" a ", " an ", " any "))),
        Signal("other_thing", "the text calls it something else", _N.is_some_other_thing),
        Signal("disowned", "the text advises against it, or speaks of another time", _N.is_disowned),
        Signal("elsewhere", "it seems to be installed from elsewhere", _N.is_from_elsewhere),
    ),
    last_checks=(
        Signal("placeholder", "it is a placeholder", lambda m: cues.PLACEHOLDER.within(cues.words(m.name))),
        Signal("sample_code", "it is sample code or a comment", _N.is_sample_code),
        Signal("part", "it is a part of the skill", _N.is_part_of_a_skill),
        Signal("file", "a file of the collection goes by it", _N.is_a_files_name),
    ),
)
# fmt: on

FILE_SIGNALS = {signals.form: signals for signals in (LINKS, PATHS, FILE_NAMES)}
