"""The commands for composed skills, one in each module."""
