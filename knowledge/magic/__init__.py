"""Magic's catalogue, sources and deck files."""
