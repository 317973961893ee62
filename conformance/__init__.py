"""Asking the real hosts what they accept, and comparing their verdicts with skilllint's. See docs/hosts.md."""
