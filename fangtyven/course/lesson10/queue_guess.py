from fangtyven.tutor import Mistake, Prediction


def code():
    queue = ["f4"]
    here = queue.pop(0)
    queue.append("e4")
    queue.append("g4")
    here = queue.pop(0)
    queue.append("d4")
    here = queue.pop(0)
    print(here)


exercise = Prediction(
    number=1,
    code=code,
    solution=lambda: "g4",
    other_solutions=[lambda: "g" + "4"],
    mistakes=[
        Mistake("from_the_back", lambda: "d4"),
        Mistake("taken_already", lambda: "e4"),
        Mistake("never_removed", lambda: "f4"),
    ],
)
