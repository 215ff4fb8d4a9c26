"""`exhibit import`, `exhibit imports` and `exhibit export`."""
