"""The optional language model. Whatever it says is untrusted, and everything works without it."""
