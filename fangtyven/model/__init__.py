"""A town, a position, moves and events. Plain data, which never changes."""
