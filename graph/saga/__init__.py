"""The Saga Edition mentor: its requests, how they are read from words, and its replies."""
