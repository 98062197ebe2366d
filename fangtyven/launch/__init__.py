"""From a checkout to a running game. start.py imports this with nothing but the standard library."""
