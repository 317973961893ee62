"""Spending less context: the budget, the library, bindings and look-ups."""
