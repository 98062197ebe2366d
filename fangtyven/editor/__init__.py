"""Drawing a town."""
