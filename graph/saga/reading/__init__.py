"""Reading plain words into the mentor's requests."""
