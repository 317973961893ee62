"""The one model of references, which linting, fixing, moving, renaming and "used by" all read."""
