"""The house rules that a project sets for itself."""
