"""Lesson 9, trams and tickets: dictionaries and sets. Its notebook shows this town."""

from fangtyven.scenes.reading import read_town

town = read_town(
    [
        "#T###H###B#",
        "P.........#",
        "#.###.#G#.S",
        "H.........#",
        "#.#A#.###.#",
        "#.........#",
        "###G###F###",
    ],
    trams={
        "red": {"route": ["b4", "h4"], "stops": ["b4", "f4"]},
        "blue": {"route": ["f6", "f2", "j2"], "stops": ["f6", "f4", "j2"]},
        "green": {"route": ["f6", "j6", "j2"], "stops": ["i6", "j2"]},
    },
)
