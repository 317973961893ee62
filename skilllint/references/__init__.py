"""The one model of references, which linting, fixing, moving, the editor and "used by" all read.

The modules here find references and resolve them. `misses` judges those that lead nowhere, and `moves` finds those
that must follow a move.
"""
