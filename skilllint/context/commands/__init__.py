"""The commands that spend less context or look skills up, one in each module."""
