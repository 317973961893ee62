"""What `init` adds to a repository: the pre-commit entry, the workflow and the baseline."""

from typing import Literal, NamedTuple


class Outcome(NamedTuple):
    """What becomes of one part. `note` says what a new file does, or why there is none."""

    status: Literal["added", "present", "left out"]
    file: str | None
    note: str
    to_do: tuple[str, ...] = ()
