"""The live class: a server that hands out the site, and keeps the work. It runs no pupil's code."""

import logging

from fangtyven.model.errors import UserError

LOG = logging.getLogger("fangtyven")


class LiveError(UserError):
    """Something that the class's server refuses, or cannot do."""
