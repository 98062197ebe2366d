"""The live class: a server that hands out the site, and keeps the work. It runs no pupil's code."""

from fangtyven.model.errors import UserError


class LiveError(UserError):
    """Something that the class's server refuses, or cannot do."""
