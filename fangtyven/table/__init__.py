"""The play table: `ft.play`."""
