"""The scripts that a subject runs, and what they import."""

from skilllint.documents.python import syntax_error
from skilllint.references.imports import imports_in, is_unconditional
from skilllint.references.imports.python import HOMEMADE
from skilllint.references.launches import RUNNABLE_SUFFIXES
from skilllint.references.scripts import Script, is_command, script_refs, scripts_run, started_by_path
