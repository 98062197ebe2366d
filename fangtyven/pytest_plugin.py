"""Options for validating notebooks with pytest and nbval."""
