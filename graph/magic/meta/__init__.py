"""The metagame: what is played, and how it fares."""
