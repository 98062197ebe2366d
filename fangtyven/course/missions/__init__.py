"""The missions: programs that drive a piece."""
