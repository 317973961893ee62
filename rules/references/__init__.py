"""The files, skills and agents that a page names."""
