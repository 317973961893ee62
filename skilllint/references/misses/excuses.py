"""Why a reference that leads nowhere may be no fault. Any one excuse ends the matter, so the cheapest come first.

Each is documented where it is defined, and `skilllint rule` sums them up for the user.
"""

from collections.abc import Callable, Sequence

from skilllint.references.misses.file_mention import FileMention as File
from skilllint.references.misses.name_mention import NameMention as Name

FileExcuses = Sequence[Callable[[File], object]]
NameExcuses = Sequence[Callable[[Name], object]]

FOR_LINKS: FileExcuses = (
    File.is_placeholder,
    File.is_made_at_run_time,
    File.only_shows_link_syntax,
    File.is_a_link_in_a_sample,
    File.links_generated_pages,
    File.is_boilerplate,
    File.may_be_a_route,
    File.is_commented_out,
)

FOR_PATHS: FileExcuses = (
    File.is_shapeless,
    File.is_in_a_diagram,
    File.is_behind_anothers_variable,
    File.is_made_at_run_time,
    File.is_placeholder,
    File.is_sample_code,
    File.is_in_no_known_folder,
    File.is_among_a_projects_files,
    File.is_only_a_folder,
    File.is_an_argument,
    File.is_a_caption,
    File.is_a_sites_script,
    File.is_below_a_missing_folder,
    File.is_in_a_record,
    File.is_imagined,
    File.is_in_a_sample,
    File.is_an_example,
    File.is_anothers,
    File.is_disowned,
    File.is_optional,
    File.is_created,
    File.follows_cd,
    File.has_another_base,
    File.is_supplied_by_an_installer,
    File.is_a_file_of_the_workspace,
)

FOR_FILE_NAMES: FileExcuses = (
    File.is_any_file_name,
    File.is_made_at_run_time,
    File.is_placeholder,
    File.is_sample_code,
    File.is_one_of_many_absent_names,
    File.is_imagined,
    File.is_optional,
    File.is_created,
    File.is_named_by_its_fellows,
    File.has_a_namesake,
)

FOR_NAMES: NameExcuses = (
    Name.is_shapeless,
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

FOR_FILES = {"link": FOR_LINKS, "path": FOR_PATHS, "file_name": FOR_FILE_NAMES}

# Where git shows that a skill had the file when the line was written, only these still hold.
DESPITE_HISTORY_OF_FILE: FileExcuses = (
    File.is_a_common_name,
    File.is_a_links_label,
    File.is_still_bundled,
    File.is_a_log,
    File.is_only_cited,
    File.has_another_base,
)

DESPITE_HISTORY_OF_NAME: NameExcuses = (
    Name.is_in_a_foreign_namespace,
    Name.is_known,
    Name.is_some_other_thing,
    Name.is_still_a_part,
)

# These leave a doubt, whatever the form of the path or a namesake says.
AGAINST_THE_FORM: FileExcuses = (
    File.may_be_a_script_of_the_project,
    File.is_in_a_folder_that_a_step_makes,
    File.is_in_a_skill_that_the_page_names,
    File.may_be_an_asset_of_the_project,
    File.leaves_the_repository,
    File.holds_once_installed,
    File.is_said_to_be_generated,
    File.may_be_the_users_data,
    File.is_made_from_a_template,
    File.may_be_of_a_skill_that_is_named,
    File.is_in_a_guides_example,
    File.is_completed_by_an_installer,
)
