"""Judging a reference by the text around it."""

from skilllint.references import cues
from skilllint.references.mention import SHELLS, Mention
from skilllint.references.misses.evidence import name_meant, skills_like
from skilllint.references.misses.file_mention import FileMention
from skilllint.references.misses.history import Loss
from skilllint.references.misses.verdicts import (
    MissingName,
    MissingPath,
    is_needed,
    missing_names,
    missing_paths,
    skill_meant_by,
    vendored_misses,
)
from skilllint.references.names import is_declared_known, is_known, plugin_names
from skilllint.references.paths import BUNDLE_FOLDERS, COMMON_FOLDERS
from skilllint.references.whereabouts import home_folder, without_dots
