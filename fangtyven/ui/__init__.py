"""The widgets: the board canvas, the controls, and the screens of the play table."""
