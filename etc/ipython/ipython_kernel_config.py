"""Gives every kernel of this environment the %%exercise magic of fangtyven."""

from traitlets.config import Application

# Not through the setting `extensions`: a user's own list would replace ours, or ours theirs.
if Application.initialized() and hasattr(kernel := Application.instance(), "default_extensions"):
    kernel.default_extensions = [*kernel.default_extensions, "fangtyven.tutor"]
