"""Finding a skill by its name or by a prompt, and remembering which ones are bound."""
