"""Making, changing, checking and showing builds and teams."""
