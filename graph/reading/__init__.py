"""Reading free text into requests: what every game shares."""
