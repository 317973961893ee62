"""Secrets, hidden text, and code or tools that run unasked."""
