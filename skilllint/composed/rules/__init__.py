"""The rules for composed skills."""
