"""The teacher's kit: lesson plans, the class overview, the tournament, the town editor and paper."""

from fangtyven.model.errors import UserError


class ClassroomError(UserError):
    """A folder, file or choice of the teacher's that cannot be used."""
