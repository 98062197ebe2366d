"""What the tutor shows in a notebook: the feedback under a cell, and the pupil's own page."""
