"""The mentor's targets, measured on the published characters."""
