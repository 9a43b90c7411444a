"""The capsule league: its files, its names, and what each server keeps."""
