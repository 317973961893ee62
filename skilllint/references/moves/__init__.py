"""Finding the references to what moves, and deciding which of them surely follow it."""
