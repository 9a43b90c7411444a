"""Magic in the graph."""
