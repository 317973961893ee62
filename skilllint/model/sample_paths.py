"""What a file's path says of its purpose. Each path is given from the folder of its skill or plugin."""

import re

from skilllint.model.regex import regex

# A page in `examples/` is no sample: it holds instructions, which an agent reads where they are.
_SAMPLE = regex(r"(template|fixture|skeleton|sample|stub)s?/|(template|skeleton)\.|example[-_.]|examples?/.*(?<!\.md)$")
_TEST_FOLDER = r"(^|/)[._]?(tests?|testdata|fixtures?|evals?|__tests__)/"
_TEST_FILE = r"(^|/)test_\w+\.py$|[._](test|spec)\.(?!md)\w+$|baseline\.json$"
_ARCHIVE_FOLDER = r"(^|/)[._]?(archived?|backups?|old|deprecated)/"


def is_sample(path: str) -> bool:
    """Whether the file is there to be copied or imitated, and not to be followed or run where it is."""
    return _SAMPLE.search(path.lower()) is not None


def is_for_tests(path: str) -> bool:
    return re.search(f"{_TEST_FOLDER}|{_TEST_FILE}", path) is not None


def is_put_away(path: str) -> bool:
    """Whether the file is in a folder for tests, or for what is no longer used."""
    return re.search(f"{_TEST_FOLDER}|{_ARCHIVE_FOLDER}", path) is not None
