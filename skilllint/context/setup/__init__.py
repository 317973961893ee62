"""What skilllint writes into the settings of Claude Code: its hooks, access to its server, and the listing."""
