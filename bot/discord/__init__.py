"""The Discord front end: what every game's commands share."""
