"""Moving and renaming skills so that every reference to them still holds."""
