"""A cached index of the installed skills, with a card for each, by which one is found from its name."""
