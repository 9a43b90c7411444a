"""Magic's slash commands."""
