"""The bot as a whole: start-up, load, syncs under load, kills and scale."""
