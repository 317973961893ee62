"""Composed skills: YAML files that gather tools, other composed skills and MCP servers."""
