"""From bytes to a Document: frontmatter and references with exact spans, and Markdown context."""
