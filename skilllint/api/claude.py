"""The syntax that Claude Code reads in a skill: tool rules and load-time commands."""

from skilllint.documents.claude import (
    ToolRule,
    is_accidental,
    load_commands,
    parse_tool_rules,
    tool_rules,
)
from skilllint.documents.shell import Construct, Feature, Script, parse_shell
