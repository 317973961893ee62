"""Deciding whether a reference that leads nowhere is a fault, a doubt, or nothing."""
