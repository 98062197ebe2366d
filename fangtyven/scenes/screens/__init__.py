"""The widgets for scenes, puzzles and replays."""
