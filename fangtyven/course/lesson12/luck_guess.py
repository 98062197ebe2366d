from fangtyven.tutor import Mistake, Prediction


def code():
    games = 100
    while 100 / games ** 0.5 > 5:  # fmt: skip
        games = games + 100
    print(games)


exercise = Prediction(
    number=1,
    code=code,
    solution=lambda: 400,
    other_solutions=[lambda: 20 * 20],
    mistakes=[Mistake("twice_the_games", lambda: 200), Mistake("one_turn_more", lambda: 500)],
)
