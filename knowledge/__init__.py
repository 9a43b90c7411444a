"""What is read, searched and kept: downloads, catalogues, search and the store of users' work."""
