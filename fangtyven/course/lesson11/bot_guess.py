from fangtyven.art import marks
from fangtyven.course.lesson11 import game, moves, view
from fangtyven.tutor import Mistake, Phrase, Picture, Prediction, Run


def picture(run: Run) -> Picture | None:
    if run.value == "":
        return None
    steps = [marks.label(move.square, view.distance(move, "h3")) for move in moves]
    return Picture(game.state, [*steps, marks.ring(run.value)], Phrase("bot_guess.caption"))


def code():
    best = moves[0]
    for move in moves:
        if view.distance(move, "h3") < view.distance(best, "h3"):
            best = move
    print(best.square)


exercise = Prediction(
    number=1,
    tools={"view": view, "moves": moves},
    picture=picture,
    code=code,
    solution=lambda: "g4",
    other_solutions=[lambda: "g" + "4"],
    mistakes=[
        Mistake("goal_for_move", lambda: "h3"),
        Mistake("richest_square", lambda: "f7"),
        Mistake("last_move", lambda: "g6"),
    ],
)
