"""Following values through shell, Python and JavaScript, from where they are read to where they are used.

Nothing is run. Each expression gets a `Value`: its text as far as that is known, and marks that say what it was made
from. Every branch is taken, and a function is read again for each new set of arguments. A `Deed` is noted where
a marked value is sent, run or written.
"""
