"""Moving skills into the library and the archive, and the stubs that stand for them."""
