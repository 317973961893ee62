"""Ranking skills by how well they fit a prompt."""
