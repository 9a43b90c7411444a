"""The capsule league's slash commands."""
