"""The scripts that a subject runs, and what they import."""

from skilllint.documents.python import syntax_error
from skilllint.references.imports import imports_in, is_unconditional
from skilllint.references.imports.python import HOMEMADE
from skilllint.references.scripts import Script, scripts_run
