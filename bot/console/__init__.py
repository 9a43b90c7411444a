"""One module for each command of the command line, and the terminal front end."""
