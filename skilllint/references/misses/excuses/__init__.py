"""Why a reference that leads nowhere may be no fault. Any one excuse ends the matter, so the cheapest come first.

The excuses for a path are in the modules of this package, grouped as `skilllint rule missing_local_file` lists them.
Those that other rules ask too, such as `is_disowned`, are methods of the mention.
"""

from collections.abc import Callable, Sequence

from skilllint.references.misses.excuses import doubts, elsewhere, made_later, samples, shapes
from skilllint.references.misses.file_mention import FileMention as File
from skilllint.references.misses.name_mention import NameMention as Name

FileExcuses = Sequence[Callable[[File], object]]
NameExcuses = Sequence[Callable[[Name], object]]

FOR_LINKS: FileExcuses = (
    samples.is_placeholder,
    made_later.is_made_at_run_time,
    samples.only_shows_link_syntax,
    samples.is_a_link_in_a_sample,
    made_later.links_generated_pages,
    elsewhere.is_boilerplate,
    shapes.may_be_a_route,
    File.is_commented_out,
)

FOR_PATHS: FileExcuses = (
    shapes.has_no_usual_shape,
    samples.is_in_a_diagram,
    elsewhere.is_behind_a_foreign_variable,
    made_later.is_made_at_run_time,
    samples.is_placeholder,
    samples.is_sample_code,
    elsewhere.is_in_no_known_folder,
    elsewhere.is_among_a_projects_files,
    made_later.is_only_a_folder,
    shapes.is_an_argument,
    samples.is_a_caption,
    elsewhere.is_a_sites_script,
    made_later.is_below_a_missing_folder,
    File.is_in_a_record,
    samples.is_imagined,
    File.is_in_a_sample,
    samples.is_an_example,
    elsewhere.is_said_to_be_elsewhere,
    File.is_disowned,
    made_later.is_optional,
    made_later.is_created,
    elsewhere.follows_cd,
    elsewhere.has_another_base,
    made_later.is_supplied_by_an_installer,
    made_later.is_a_file_of_the_workspace,
)

FOR_FILE_NAMES: FileExcuses = (
    shapes.is_a_passing_file_name,
    made_later.is_made_at_run_time,
    samples.is_placeholder,
    samples.is_sample_code,
    elsewhere.is_one_of_many_absent_names,
    samples.is_imagined,
    made_later.is_optional,
    made_later.is_created,
    elsewhere.is_named_by_other_skills,
    elsewhere.has_a_namesake,
)

# `sh total.sh` starts from the working directory, so it is excused as a name is, and for much that a path is.
FOR_SCRIPT_NAMES: FileExcuses = (
    shapes.is_any_projects_script,
    *FOR_FILE_NAMES,
    File.is_in_a_record,
    File.is_in_a_sample,
    samples.is_an_example,
    elsewhere.is_said_to_be_elsewhere,
    File.is_disowned,
    elsewhere.follows_cd,
)

# Nothing else is judged in CLAUDE.md and its like but links.
FOR_SCRIPTS_IN_INSTRUCTIONS: FileExcuses = (
    made_later.is_made_at_run_time,
    samples.is_placeholder,
    samples.is_sample_code,
    made_later.is_optional,
    made_later.is_created,
    File.is_in_a_record,
    File.is_in_a_sample,
    File.is_commented_out,
    samples.is_an_example,
    File.is_disowned,
    elsewhere.follows_cd,
)

FOR_NAMES: NameExcuses = (
    Name.has_no_usual_shape,
    Name.is_in_a_foreign_namespace,
    Name.is_not_presented_as_a_skill,
    Name.is_known,
    Name.is_indefinite,
    Name.is_some_other_thing,
    Name.is_disowned,
    Name.is_placeholder,
    Name.is_sample_code,
    Name.is_part_of_a_skill,
    Name.is_a_files_name,
)

# Where git shows that a skill had the file when the line was written, only these still hold.
DESPITE_HISTORY_OF_FILE: FileExcuses = (
    samples.is_a_links_label,
    shapes.is_still_bundled,
    made_later.is_a_log,
    samples.is_only_cited,
    elsewhere.has_another_base,
)

DESPITE_HISTORY_OF_NAME: NameExcuses = (
    Name.is_in_a_foreign_namespace,
    Name.is_known,
    Name.is_some_other_thing,
    Name.is_still_a_part,
)

# These leave a doubt, whatever the form of the path or a near miss says.
LEAVING_A_DOUBT: FileExcuses = (
    doubts.may_be_a_script_of_the_project,
    doubts.is_in_a_folder_that_a_step_makes,
    doubts.is_in_a_skill_that_the_page_names,
    doubts.may_be_an_asset_of_the_project,
    doubts.leaves_the_repository,
    doubts.holds_once_installed,
    doubts.is_said_to_be_generated,
    doubts.may_be_the_users_data,
    doubts.is_made_from_a_template,
    doubts.may_be_of_a_skill_that_is_named,
    doubts.is_in_a_guides_example,
    doubts.is_completed_by_an_installer,
)


def excuses_for(mention: File) -> FileExcuses:
    if mention.skill.kind == "instructions" and mention.ref.kind != "link":
        return FOR_SCRIPTS_IN_INSTRUCTIONS
    if mention.ref.kind == "file_name":
        return FOR_SCRIPT_NAMES if mention.is_given_to_an_interpreter else FOR_FILE_NAMES
    return FOR_LINKS if mention.ref.kind == "link" else FOR_PATHS
