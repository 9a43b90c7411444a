"""The one way through: typed requests go in, the graph runs, typed replies come out."""
