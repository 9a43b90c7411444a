"""The mentor: which of the legal picks suit a character, how surely, and why."""
