import re

from fangtyven.course.lesson09._trams import KEY, LINES, STOPS, compared, rides, standing_on
from fangtyven.tutor import Function, Mistake, Picture, Text

RIDES = """
    def rides(square):
        found = set()
        for name in lines:
            if square in %s[name]:
                found = %s[name]
        return found %s
"""

exercise = Function(
    lesson=9,
    number=5,
    difficulty=2,
    title=Text(en="Where can the tram take you?", da="Hvor kan sporvognen køre dig hen?"),
    task=Text(
        en="""
        From a stop, you may ride to any **other** square of each line that **stops** there (rule 8.1).

        Write `rides(square)`. It returns the set of those squares. Away from a stop, the set is empty.

        Two dictionaries are ready. Their keys are `"red"`, `"blue"` and `"green"`:

        - `lines["red"]` is the set of all the squares on the red line.
        - `stops["red"]` is the set of its stops: `{"b4", "f4"}`.
        """,
        da="""
        Fra et stoppested må du køre til ethvert **andet** felt på hver linje, der **stopper** der
        (regel 8.1).

        Skriv `rides(square)`. Den returnerer mængden af de felter. Uden et stoppested er mængden tom.

        To ordbøger er klar. Deres nøgler er `"red"`, `"blue"` og `"green"`:

        - `lines["red"]` er mængden af alle felter på den røde linje.
        - `stops["red"]` er mængden af dens stoppesteder: `{"b4", "f4"}`.
        """,
    ),
    starter="def rides(square):\n    ...",
    function="rides",
    tools={"lines": LINES, "stops": STOPS},
    cases=[{"square": square} for square in ("f4", "b4", "f6", "j2", "i6", "d4", "b2")],
    expected=rides,
    picture=lambda run: Picture(
        standing_on(run.given["square"]), compared(run.value, run.expected), KEY
    ),
    hints=[
        Text(
            en="Begin with an empty set. Go through the lines with `for name in lines:`.",
            da="Start med en tom mængde. Gå linjerne igennem med `for name in lines:`.",
        ),
        Text(
            en="If `square in stops[name]`, join that line's squares to your set with `|`.",
            da="Hvis `square in stops[name]`, så slå linjens felter sammen med din mængde med `|`.",
        ),
        Text(
            en="In the `if`: `found = found | lines[name]`. After the loop: `return found - {square}`.",
            da="Under `if`: `found = found | lines[name]`. Efter løkken: `return found - {square}`.",
        ),
    ],
    solution=RIDES % ("stops", "found | lines", "- {square}"),
    explanation=Text(
        en="`|` gathers the lines, and a square that is on two of them counts once. "
        "`-` takes your own square away.",
        da="`|` samler linjerne, og et felt på to linjer tæller kun én gang. "
        "`-` fjerner dit eget felt.",
    ),
    other_solutions=[
        "def rides(square):\n    return {s for n in stops if square in stops[n] for s in "
        "lines[n] if s != square}"
    ],
    mistakes=[
        Mistake(
            "own_square",
            RIDES % ("stops", "found | lines", ""),
            Text(
                en="A ride must end on another square. Take your own away with `- {square}`.",
                da="En tur skal ende på et andet felt. Fjern dit eget med `- {square}`.",
            ),
            when=lambda run: run.value == run.expected | {run.given["square"]},
        ),
        Mistake(
            "one_line",
            RIDES % ("stops", "lines", "- {square}"),
            Text(
                en="Two lines stop here, but the set has only one of them. "
                "Join them with `|`, and return after the loop.",
                da="To linjer stopper her, men mængden har kun den ene. "
                "Slå dem sammen med `|`, og returner efter løkken.",
            ),
            when=lambda run: (
                run.value | {run.given["square"]} in LINES.values() and run.expected - run.value
            ),
        ),
        Mistake(
            "no_stop",
            RIDES % ("lines", "found | lines", "- {square}"),
            Text(
                en="A line passes this square without stopping. "
                "Look in `stops` to see whether you can get on.",
                da="En linje kører forbi feltet uden at stoppe. Se i `stops`, om du kan stige på.",
            ),
        ),
        Mistake(
            "stops_only",
            RIDES % ("stops", "found | stops", "- {square}"),
            Text(
                en="You get on at a stop, but may get off on any square of the line. "
                "Gather from `lines`.",
                da="Du stiger på ved et stoppested, men må stå af på alle linjens felter. "
                "Saml felterne fra `lines`.",
            ),
        ),
        Mistake(
            "empty_dictionary",
            (RIDES % ("stops", "found | lines", "")).replace("set()", "{}"),
            Text(
                en="`{}` is an empty dictionary. An empty set is written `set()`.",
                da="`{}` er en tom ordbog. En tom mængde skrives `set()`.",
            ),
            when=lambda run: re.search(r"(=|return)\s*\{\s*\}", run.source),
        ),
        Mistake(
            "set_added",
            'def rides(square):\n    found = set()\n    found.add(lines["red"])',
            Text(
                en="`add` puts in one square. To put in a whole line, write `found = found | ...`.",
                da="`add` lægger ét felt i mængden. "
                "En hel linje lægger du til med `found = found | ...`.",
            ),
            when=lambda run: not run.finished and re.search(r"\.add\(lines\[", run.source),
        ),
        Mistake(
            "union_not_kept",
            (RIDES % ("stops", "| lines", "")).replace("= |", "|"),
            Text(
                en="`|` makes a new set, and changes nothing. Keep the result: `found = found | ...`.",
                da="`|` laver en ny mængde og ændrer ingenting. Gem resultatet: `found = found | ...`.",
            ),
            when=lambda run: re.search(r"(?m)^\s*\w+\s*(\|[^=]|\.union)", run.source),
        ),
        Mistake(
            "text_from_set",
            RIDES % ("stops", "found | lines", "- square"),
            Text(
                en="`-` needs a set on both sides. Put curly brackets round the square: `{square}`.",
                da="`-` skal have en mængde på begge sider. "
                "Sæt krøllede parenteser om feltet: `{square}`.",
            ),
            when=lambda run: not run.finished and re.search(r"-\s*square\b", run.source),
        ),
    ],
)
