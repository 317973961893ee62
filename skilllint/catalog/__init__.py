"""Finding the subjects of a collection, indexing them, and asking git about them."""
