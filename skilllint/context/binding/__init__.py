"""Binding up to three skills, and telling the agent to use only those."""
