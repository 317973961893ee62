"""Pieces of patterns for a command line, as it stands or inside a JSON or YAML string."""

QUOTE = r"""\\{0,7}+["']"""  # with the backslashes that it gets inside strings
# A word without quotes. It ends where a command is substituted.
BARE = r"""(?:\$\{\w+\}|\\{1,2}[ ]|(?!\$\()[^\s"'`\\;&|<>])++"""
# From an option to its value: on a command line, in a JSON list or in a YAML list.
GAP = rf"(?:{QUOTE}\s*+,\s*+|(?:{QUOTE})?\r?\n[ \t]*+-[ ]|[ ]++(?:\\\r?\n\s*+)?|=)"
