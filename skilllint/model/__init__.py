"""Plain values that every layer shares. `system` has all that differs between platforms."""

import sys

if sys.platform == "win32":
    from skilllint.model import windows as system
else:
    from skilllint.model import posix as system

__all__ = ["system"]
