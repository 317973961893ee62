"""Whether a host finds a skill, loads it and offers it."""
