"""All that is known of each host: its folders, keys and formats, and what it does with each fault."""
