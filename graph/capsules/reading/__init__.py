"""Reading what coaches type and attach."""
