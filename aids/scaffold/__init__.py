"""Text for users' files: starters, games made from Markdown, house-rule snippets and the JSON Schema."""
