"""Regular expressions that are compiled when first used. Half of ours are not needed in a usual run."""

import re
from typing import Any, AnyStr, cast


class _Uncompiled:
    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        """Python comes here only the first time that each method is asked for."""
        method = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, method)
        return method


def regex(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """Use this in place of `re.compile` at the top of a module."""
    return cast("re.Pattern[AnyStr]", _Uncompiled(pattern, flags))
