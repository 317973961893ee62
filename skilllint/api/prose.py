"""Judging a reference by the text around it."""

from skilllint.references import cues
from skilllint.references.breaks import broken_names, broken_paths, judge_path, vendored_breaks
from skilllint.references.file_mention import FileMention
from skilllint.references.judgement import Judgement
from skilllint.references.mention import SHELLS, Mention
from skilllint.references.names import is_declared_known, is_known
from skilllint.references.paths import BUNDLE_FOLDERS, COMMON_FOLDERS
from skilllint.references.whereabouts import home_folder, without_dots
