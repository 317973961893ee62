"""The prompt hook, which gives the model the descriptions of the skills that fit each prompt."""
