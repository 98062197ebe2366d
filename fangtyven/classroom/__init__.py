"""The teacher's kit: lesson plans, the class overview, the tournament, the town editor and paper."""
