"""Each numbered rule, by number. The map of Testby is in tests/towns.py."""

import pytest
from towns import TESTBY, ends, game_at, play, refused, robber, town

import fangtyven as ft
from fangtyven.rules import arrest
from fangtyven.text import rulebook

rule = pytest.mark.rule
JAILED = {"square": "d5", "status": "in jail", "sentence": 2, "guard": "officer1", "arrests": 1}
WAITING = {"square": "c9", "status": "waiting", "money": 7000, "ticket": "train"}


def thief(game, number=1):
    return game.state.thief(f"thief{number}")


def test_no_rule_lacks_a_test():
    marks = [mark for test in globals().values() for mark in getattr(test, "pytestmark", [])]
    tested = {number for mark in marks if mark.name == "rule" for number in mark.args}
    assert tested == set(rulebook.NUMBERS)
    assert len(tested) == 49


@rule("1.1")
def test_one_to_five_thieves_start_with_nothing():
    assert ft.Game(TESTBY, thieves=1).scores() == {"police": 0, "thief1": 0}
    assert len(ft.Game(TESTBY, thieves=5).scores()) == 6
    for count in 0, 6, "2", 2.0, True:
        with pytest.raises(ValueError, match="thieves"):
            ft.Game(TESTBY, thieves=count)


@rule("1.2")
def test_thieves_choose_hideouts_in_seat_order_and_may_share():
    game = ft.Game(TESTBY, thieves=2)
    assert game.legal_moves() == ["start a6", "start g9", "start k2"]
    assert (game.player, game.square_of("thief1")) == ("thief1", None)
    assert refused(game, "start b6") == refused(game, "roll") == "1.2"
    assert play(game, "start g9") == ["1.2"]
    assert game.player == "thief2"
    game.play("start g9")
    assert game.square_of("thief1") == game.square_of("thief2") == "g9"


@rule("1.3")
def test_one_officer_more_than_thieves_and_the_car_at_the_door():
    game = game_at(thieves=2)
    assert dict(game.state.police) == {
        "car": "d6",
        "officer1": "d5",
        "officer2": "d5",
        "officer3": "d5",
    }
    game.play("roll 2")
    assert refused(game, "walk officer4 c6") == "1.3"


@rule("1.4")
def test_turn_order_skips_thieves_who_are_gone():
    game = game_at(
        thieves=4, thief2={"status": "abroad", "square": ""}, thief3={"status": "out", "square": ""}
    )
    order = []
    for _ in range(4):
        order.append((game.state.round, game.player))
        game.play("roll 1")
        assert (
            refused(game, "walk thief4 b6" if game.player != "thief4" else "walk officer1 d6") == "1.4"
        )
        game.play(game.legal_moves()[0])
    assert order == [(1, "police"), (1, "thief1"), (1, "thief4"), (2, "police")]


@rule("2.1")
def test_a_move_is_exactly_as_long_as_the_roll():
    game = game_at("thief1", thief1="f4")
    assert (
        refused(game, "walk thief1 f3") == refused(game, "roll 7") == refused(game, "roll 0") == "2.1"
    )
    game.play("roll 2")
    assert ends(game, "thief1") == {"f2", "f6", "h4"}
    assert refused(game, "walk thief1 f3") == refused(game, "walk thief1 j4") == "2.1"
    assert refused(game, "roll") == "2.1"


@rule("2.2")
def test_no_diagonal_steps():
    game = game_at("thief1", thief1="f5")
    game.play("roll 1")
    assert ends(game, "thief1") == {"f4", "f6"}
    assert refused(game, "walk thief1 g4") == "2.2"


@rule("2.3")
def test_no_square_twice_not_even_the_start():
    game = game_at("thief1", board=town("P..#", "#..H"), thieves=1, thief1="c1")
    game.play("roll 4")  # once round the block would end on the start
    assert "c1" not in ends(game, "thief1")
    assert refused(game, "walk thief1 c1") == "2.3"


@rule("2.4")
def test_no_ending_on_a_piece_except_in_a_hideout():
    game = game_at("thief1", thieves=3, thief1="b6", thief2="b7", thief3="a6", officer1="c6")
    game.play("roll 1")
    assert ends(game, "thief1") == {"a6", "b5"}
    assert refused(game, "walk thief1 b7") == refused(game, "walk thief1 c6") == "2.4"
    game = game_at()
    game.play("roll 1")
    assert refused(game, "walk officer1 d6") == "2.4"


@rule("2.5")
def test_pass_only_with_no_move_and_the_square_does_nothing():
    game = game_at("thief1", thief1=robber("j9", 7000), thief2="j8")
    game.play("roll 2")
    assert refused(game, "pass") == "2.5"
    game.undo()
    game.play("roll 1")
    assert game.legal_moves() == ["pass"]
    assert play(game, "pass") == ["2.5"]
    assert thief(game).money == 7000


@rule("2.6")
def test_doors_are_the_streets_beside_and_nobody_walks_into_the_station():
    game = game_at("thief1", thief1="e6", car="j2")
    game.play("roll 2")
    assert refused(game, "walk thief1 d5") == refused(game, "walk thief1 e5") == "2.6"
    neighbours = town("BO#", "...", "H#P", extra="[loot]\na3 = 1000\nb3 = 1000")
    game = game_at("thief1", board=neighbours, thieves=1, thief1="a3")
    game.play("roll 1")
    assert ends(game, "thief1") == {"a2"}
    assert refused(game, "walk thief1 b3") == "2.6"


@rule("3.1")
def test_the_police_pick_one_piece_after_the_roll():
    game = game_at(officer2="j4")
    game.play("roll 2")
    assert {move.piece for move in game.legal_moves()} == {"car", "officer1", "officer2", "officer3"}
    game.play("walk officer2 j2")
    assert game.player == "thief1"


@rule("3.2")
def test_the_car_moves_twice_the_die():
    game = game_at()
    game.play("roll 1")
    assert ends(game, "car") == {"b6", "f6"}
    assert refused(game, "drive e6 from d6") == "3.2"


@rule("3.3")
def test_the_car_never_reverses():
    game = game_at(car="d6", car_from="c6")
    game.play("roll 1")
    assert refused(game, "drive b6 from c6") == "3.3"
    game.play("drive f6 from e6")
    assert game.state.car_from == "e6"
    game = game_at(board=town("P....", "##H##"), thieves=1, car="e2", car_from="d2")
    game.play("roll 1")
    assert ends(game, "car") == set()


@rule("3.3")
def test_the_car_forgets_its_heading_in_the_station():
    game = game_at(car="f6", car_from="g6", thief1=robber("d6", arrests=3))
    play(game, "roll 1", "drive d6 from e6")
    assert (game.square_of("car"), game.state.car_from) == ("d5", "")


@rule("3.4")
def test_the_car_keeps_to_the_street():
    game = game_at()
    game.play("roll 1")
    assert refused(game, "drive d8 from d7") == refused(game, "drive d7 from d6") == "3.4"


@rule("3.5")
def test_police_pass_each_other_and_thieves():
    game = game_at(officer1="c2", officer2="d2", thief1=robber("e2"))
    game.play("roll 3")
    assert "f2" in ends(game, "officer1")


@rule("3.6")
def test_officers_in_buildings():
    game = game_at(officer1="d8", officer2="h6", officer3="j8", car="b2")
    game.play("roll 2")
    assert "d6" in ends(game, "officer1")  # through the bank
    assert "h8" in ends(game, "officer2")  # through the telegraph office
    assert refused(game, "walk officer2 h4") == "3.6"  # through the agency
    assert refused(game, "walk officer3 k7") == "3.6"  # into an exit
    game.undo()
    game.play("roll 1")
    assert "j9" in ends(game, "officer3")  # a bank with one door
    assert refused(game, "walk officer2 h5") == "3.6"


@rule("3.6")
def test_an_officer_enters_the_agency_only_to_arrest():
    game = game_at(officer1="h6", thief1=robber("h5"))
    game.play("roll 2")
    assert refused(game, "walk officer1 h4") == "3.6"
    game.undo()
    assert "6.2" in play(game, "roll 1", "walk officer1 h5")


@rule("4.1")
def test_thieves_pass_each_other():
    game = game_at("thief1", thief1=robber("f3"), thief2="f4")
    game.play("roll 2")
    assert {"f5", "g4"} <= ends(game, "thief1")


@rule("4.2")
@pytest.mark.parametrize("facts", [{"wanted": True}, {"fugitive": True}, {"money": 1000}])
def test_only_a_thief_who_is_not_catchable_passes_the_police(facts):
    game = game_at("thief1", thief1="f3", officer1="f4")
    game.play("roll 2")
    assert "f5" in ends(game, "thief1")
    game = game_at("thief1", thief1={"square": "f3", **facts}, officer1="f4")
    game.play("roll 2")
    refusal = game.why_not("walk thief1 f5")
    assert (refusal.rule, refusal.square, refusal.other) == ("4.2", "f4", "officer1")


@rule("4.3")
def test_thieves_pass_through_banks_but_never_the_telegraph():
    game = game_at("thief1", thief1="h6")
    game.play("roll 2")
    assert refused(game, "walk thief1 h8") == refused(game, "walk thief1 h7") == "4.3"
    assert "h4" in ends(game, "thief1")
    game = game_at("thief1", thief1="i4")
    play(game, "roll 2", "walk thief1 i2")
    assert (thief(game).money, thief(game).wanted) == (0, False)


@rule("5.1")
def test_stopping_in_a_bank_or_post_office_robs_it_every_time():
    game = game_at("thief1", thief1="c2", thief2="d8")
    assert "5.1" in play(game, "roll 1", "walk thief1 c3")
    play(game, "roll 1", "walk thief2 d7")
    assert [(t.money, t.wanted) for t in game.state.thieves] == [(2000, True), (20000, True)]
    game = game_at("thief1", thief1=robber("c2", 2000))
    play(game, "roll 1", "walk thief1 c3")
    assert thief(game).money == 4000


@rule("5.2")
def test_the_agency_gives_only_what_others_paid():
    game = game_at("thief1", thief1={"square": "h6", "paid": 1000}, thief2={"paid": 3000})
    play(game, "roll 1", "walk thief1 h5")
    assert (thief(game).money, thief(game).wanted) == (3000, True)
    assert [t.paid for t in game.state.thieves] == [1000, 0]
    game = game_at("thief1", thief1={"square": "h6", "paid": 1000})
    play(game, "roll 1", "walk thief1 h5")
    assert (thief(game).money, thief(game).wanted, game.player) == (0, False, "thief2")


@rule("5.3")
def test_only_thieves_enter_hideouts():
    game = game_at(officer1="g8", thief1={"square": "g9", "money": 5000})
    game.play("roll 1")
    assert refused(game, "walk officer1 g9") == "5.3"


@rule("5.4")
def test_a_hideout_needs_no_exact_roll_and_is_no_short_cut():
    game = game_at("thief1", thief1="f8")
    game.play("roll 6")
    assert "g9" in ends(game, "thief1")
    game = game_at("thief1", board=town("P..H.."), thieves=1, thief1="c1")
    game.play("roll 2")
    assert refused(game, "walk thief1 e1") == "5.4"


@rule("5.5")
def test_each_thief_has_a_private_pile_in_each_hideout():
    piles = (("a6", 4000), ("g9", 1000))
    game = game_at("thief1", thief1=robber("g8", 2000, hidden=piles), thief2="f8")
    play(game, "roll 1", "walk thief1 g9")
    assert game.legal_moves() == ["carry 0", "carry 1000", "carry 2000", "carry 3000"]
    assert {refused(game, f"carry {n}") for n in (4000, 500, -1000)} == {"5.5"}
    game.play("carry 1000")
    assert (thief(game).money, thief(game).hidden) == (1000, (("a6", 4000), ("g9", 2000)))
    play(game, "roll 2", "walk thief2 g9")
    assert game.player == "police"  # nothing of thief 2's is here, so there is no choice


@rule("5.6")
def test_a_hideout_ends_being_wanted_and_a_fugitive():
    game = game_at("thief1", thief1=robber("g8", fugitive=True))
    assert "5.6" in play(game, "roll 1", "walk thief1 g9")
    assert (thief(game).wanted, thief(game).fugitive) == (False, False)


@rule("6.1", "6.2")
@pytest.mark.parametrize("facts", [{"wanted": True}, {"fugitive": True}, {"money": 1000}])
def test_landing_arrests_only_a_catchable_thief(facts):
    game = game_at(officer1="f3", thief1={"square": "f4", **facts}, thief2="f2")
    game.play("roll 1")
    assert refused(game, "walk officer1 f2") == "6.1"
    assert "6.2" in play(game, "walk officer1 f4")
    assert thief(game).status == "in jail"


@rule("6.3")
def test_a_surrounded_thief_is_arrested_by_the_piece_just_moved():
    game = game_at(officer1="b5", officer2="b2", thief1=robber("b4"))
    assert "6.3" in play(game, "roll 1", "walk officer2 b3")
    assert thief(game).guard == "officer2"
    game = game_at(officer1="b5", officer2="b2", thief1="b4")
    assert "6.3" not in play(game, "roll 1", "walk officer2 b3")


@rule("6.3")
def test_otherwise_the_lowest_officer_arrests_and_the_car_comes_last():
    game = game_at(car="b5", officer3="b3", officer1="j4", thief1=robber("b4"))
    play(game, "roll 1", "walk officer1 j3")
    assert thief(game).guard == "officer3"
    game = game_at(car="j8", officer1="j4", thief1=robber("j9"))
    play(game, "roll 1", "walk officer1 j3")
    assert thief(game).guard == "car"


@rule("6.3")
@pytest.mark.parametrize(
    ("ticket", "status"), [("", "in jail"), ("train", "in jail"), ("boat", "in town")]
)
def test_an_exit_is_a_way_out_only_with_its_ticket(ticket, status):
    game = game_at(officer1="j8", officer2="j5", thief1=robber("j7", ticket=ticket))
    play(game, "roll 1", "walk officer2 j6")
    assert thief(game).status == status


@rule("6.3")
def test_a_pass_surrounds_too_but_never_in_a_hideout():
    board = town("P.B", "#H#", extra="[loot]\nc2 = 1000")
    game = game_at(board=board, thief1=robber("c2"), thief2={"square": "b1", "money": 1000})
    assert "6.4" in play(game, "roll 6", "pass")
    assert thief(game, 2).status == "in town"


@rule("6.3", "7.1")
def test_one_move_can_arrest_two_who_then_roll_in_seat_order():
    game = game_at(thieves=3, officer1="j7", thief1=robber("j9"), thief2=robber("j8"))
    play(game, "roll 1", "walk officer1 j8")
    assert [t.guard for t in game.state.thieves] == ["officer1", "officer1", ""]
    assert game.player == "thief1"
    game.play("roll 3")
    assert game.player == "thief2"


@rule("6.4")
def test_indoors_every_door_must_be_blocked():
    game = game_at(officer1="e8", thief1=robber("d7"))
    assert "6.4" in play(game, "roll 1", "walk officer1 d8")
    game = game_at(officer1="e8", car="j2", thief1=robber("d7"))
    assert "6.4" not in play(game, "roll 1", "walk officer1 d8")


@rule("6.5")
def test_the_reward():
    loot = 0, 1000, 5000, 6000, 10000, 11000
    assert [arrest.reward(kroner) for kroner in loot] == [0, 1000, 1000, 2000, 2000, 3000]
    game = game_at(officer1="f3", thief1=robber("f4", 12000, ticket="boat", hidden=(("a6", 9000),)))
    play(game, "roll 1", "walk officer1 f4")
    assert game.scores()["police"] == 3000
    assert (thief(game).money, thief(game).ticket, thief(game).hidden) == (0, "", (("a6", 9000),))


@rule("6.6")
def test_both_go_to_the_station():
    game = game_at(officer1="f3", thief1=robber("f4"))
    play(game, "roll 1", "walk officer1 f4")
    assert game.square_of("thief1") == game.square_of("officer1") == "d5"


@rule("6.7")
def test_the_fourth_arrest_puts_both_out_but_never_the_car():
    game = game_at(officer1="f3", thief1=robber("f4", arrests=3))
    play(game, "roll 1", "walk officer1 f4")
    assert (game.square_of("thief1"), game.square_of("officer1")) == (None, None)
    assert (game.scores()["police"], game.player) == (1000, "thief2")
    assert refused(game, "walk officer1 d6") == "6.7"
    game = game_at(thief1=robber("f6", arrests=3))
    play(game, "roll 1", "drive f6 from e6", "roll 1", "walk thief2 b6", "roll 1")
    assert ends(game, "car") == {"c6", "e6"}
    game = game_at(officer1="f3", thief1=robber("f4", arrests=2))
    play(game, "roll 1", "walk officer1 f4")
    assert thief(game).status == "in jail"


@rule("7.1")
def test_the_sentence_is_rolled_at_once_unless_the_game_is_over():
    game = game_at(officer1="f3", thief1=robber("f4"))
    play(game, "roll 1", "walk officer1 f4")
    assert (game.player, game.legal_moves(), refused(game, "wait")) == ("thief1", ["roll"], "7.1")
    game.play("roll 4")
    assert (thief(game).sentence, game.legal_moves()) == (4, ["roll", "wait"])
    game = game_at(thieves=1, officer1="f3", thief1=robber("f4"))
    play(game, "roll 1", "walk officer1 f4")
    assert game.over


@rule("7.2")
def test_the_guard_cannot_move():
    game = game_at(thief1=JAILED)
    game.play("roll 2")
    assert (ends(game, "officer1"), refused(game, "walk officer1 c6")) == (set(), "7.2")
    assert "c6" in ends(game, "officer2")


def in_jail(**pieces):
    game = game_at("thief1", thief1=JAILED, **pieces)
    return ft.Game.from_position(game.state._replace(phase="jail"))


@rule("7.3")
def test_a_six_breaks_out_and_frees_the_guard():
    game = in_jail(car="j2")
    assert "7.3" in play(game, "roll 6")
    play(game, "walk thief1 i6", "roll 1", "walk thief2 b6", "roll 1")
    assert thief(game).fugitive
    assert ends(game, "officer1") == {"d6"}


@rule("7.3")
@pytest.mark.parametrize(("car", "roll"), [("j2", "roll 5"), ("d6", "roll 6")])
def test_a_failed_attempt_is_a_turn_served_with_no_pass(car, roll):
    game = in_jail(car=car)
    game.play(roll)
    assert (thief(game).status, thief(game).sentence, game.player) == ("in jail", 1, "thief2")


@rule("7.4")
def test_a_released_thief_walks_out_next_turn_and_is_not_catchable():
    game = in_jail()
    play(game, "wait", "roll 1", "walk thief2 b6", "roll 1", "drive f6 from e6")
    assert "7.4" in play(game, "wait")
    assert (game.player, game.square_of("thief1")) == ("thief2", "d5")
    play(game, "roll 1", "walk thief2 b5", "roll 1", "walk officer1 d6", "roll 2")
    assert "c6" in ends(game, "thief1")  # past the officer who guarded them


def at_stop(start, stop, **pieces):
    """Thief 1 has walked one square to a stop, and the police have since moved the car."""
    game = game_at("thief1", thieves=1, thief1=start, car="j2", **pieces)
    play(game, "roll 1", f"walk thief1 {stop}")
    return police_idle(game)


def police_idle(game):
    game.play("roll 1")
    game.play(game.legal_moves()[0])
    return game


@rule("8.1")
def test_a_ride_goes_anywhere_free_on_the_line_past_anyone():
    game = at_stop(robber("b5"), "b6", officer1="e6")
    assert ends(game, "thief1") == {"c6", "d6", "f6", "g6", "h6", "i6", "j6"}
    assert refused(game, "ride thief1 e6") == "2.4"
    assert refused(game, "ride thief1 f8") == refused(game, "ride thief1 b6") == "8.1"
    game.play("roll 1")
    assert refused(game, "ride thief1 j6") == "8.1"
    assert {"b6", "b8"} <= ends(at_stop("f5", "f6"), "thief1")


@rule("8.1")
def test_an_officer_rides_to_an_arrest_but_the_car_does_not_ride():
    game = game_at(thieves=1, officer1="b5", thief1=robber("i4"))
    play(game, "roll 1", "walk officer1 b6", "roll 3", "walk thief1 h6")
    assert "6.2" in play(game, "ride officer1 h6")
    game = game_at(thieves=1, thief1="j3")
    play(game, "roll 1", "drive f6 from e6", "roll 1", "walk thief1 j2")
    assert (game.legal_moves(), refused(game, "ride car j6")) == (["roll"], "8.1")


@rule("8.1")
def test_the_right_lapses_on_rolling_for_another_piece():
    game = game_at(thieves=1, officer1="b5", thief1="j3")
    play(game, "roll 1", "walk officer1 b6", "roll 1", "walk thief1 j4")
    play(game, "roll 1", "drive f6 from e6", "roll 1", "walk thief1 j3")
    assert game.legal_moves() == ["roll"]


@rule("8.2", "8.3")
def test_one_change_of_line_and_then_a_roll():
    game = at_stop("b5", "b6")
    assert "8.2" in play(game, "ride thief1 f6")
    police_idle(game)
    assert refused(game, "ride thief1 j6") == "8.2"
    game.play("ride thief1 c8")
    police_idle(game)
    assert (game.legal_moves(), refused(game, "ride thief1 f8")) == (["roll"], "8.3")


@rule("8.2", "8.3")
def test_a_line_that_was_on_offer_is_not_new():
    game = at_stop("f5", "f6")
    game.play("ride thief1 c8")
    assert refused(police_idle(game), "ride thief1 f8") == "8.3"


@rule("8.2")
def test_the_line_just_ridden_need_not_stop_at_the_change():
    lines = '[[tram]]\nname="a"\nroute=["c2","f2"]\nstops=["c2"]\n'
    lines += '[[tram]]\nname="b"\nroute=["f2","h2"]\nstops=["f2"]'
    game = game_at("thief1", board=town("P.......", "##H#####", extra=lines), thieves=1)
    play(
        game,
        "roll 1",
        "walk thief1 c2",
        "roll 1",
        "pass",
        "ride thief1 f2",
        "roll 1",
        "drive d2 from c2",
    )
    assert ends(game, "thief1") == {"g2", "h2"}


@rule("8.4")
def test_the_police_cannot_pass_a_thief_on_a_stop():
    game = game_at(officer1="e6", thief1="f6")
    game.play("roll 2")
    assert refused(game, "walk officer1 g6") == refused(game, "drive h6 from g6") == "8.4"


@rule("8.5")
def test_a_thief_on_a_stop_is_not_surrounded_but_can_be_landed_on():
    pieces = {"officer1": "j7", "officer2": "i6", "officer3": "j4", "thief1": robber("j6")}
    assert "6.3" not in play(game_at(**pieces), "roll 1", "walk officer3 j5")
    assert "6.2" in play(game_at(**pieces), "roll 1", "walk officer1 j6")


@rule("9.1")
def test_tickets():
    game = game_at("thief1", thief1={"square": "h6", "money": 2000, "ticket": "boat"})
    play(game, "roll 1", "walk thief1 h5")
    assert game.legal_moves() == ["buy nothing", "buy train"]
    assert refused(game, "buy plane") == refused(game, "buy boat") == "9.1"
    game.play("buy train")
    assert (thief(game).ticket, thief(game).money, thief(game).paid) == ("train", 1000, 1000)
    game = game_at("thief1", thief1="h6", thief2={"paid": 3000})
    play(game, "roll 1", "walk thief1 h5", "buy plane")  # with what was just stolen there
    assert thief(game).money == 0


@rule("9.1")
def test_no_ticket_for_an_exit_that_the_town_lacks():
    game = game_at("thief1", board=town("P...F", "##HA#"), thieves=1, thief1=robber("d2", 2000))
    play(game, "roll 1", "walk thief1 d1")
    assert game.player == "police"


@rule("9.2")
def test_an_exit_needs_its_ticket_and_the_exact_step():
    game = game_at("thief1", thief1=robber("c8", ticket="boat"))
    game.play("roll 1")
    assert refused(game, "walk thief1 c9") == "9.2"
    game = game_at("thief1", thief1=robber("c8", ticket="train"), thief2=robber("d8", ticket="train"))
    game.play("roll 2")
    assert "c9" not in ends(game, "thief1")
    game.undo()
    play(game, "roll 1", "walk thief1 c9", "roll 2", "walk thief2 c9")
    assert [t.status for t in game.state.thieves] == ["waiting", "waiting"]


@rule("9.3")
def test_the_telegraph_catches_everyone_waiting():
    game = game_at(officer2="h8", thief1=WAITING, thief2={**WAITING, "money": 0})
    assert play(game, "roll 1", "walk officer2 h7").count("9.3") == 2
    assert [t.guard for t in game.state.thieves] == ["officer2", "officer2"]
    assert game.scores()["police"] == 2000


@rule("9.4")
def test_otherwise_the_thief_is_abroad_even_with_an_officer_already_in_the_telegraph():
    game = game_at(officer2="h7", thief1=WAITING)
    assert "9.4" in play(game, "roll 1", "drive f6 from e6")
    assert (game.square_of("thief1"), game.scores()["thief1"]) == (None, 7000)


@rule("10.1")
def test_the_game_ends_when_no_thief_is_loose():
    game = game_at(thieves=3, thief1=WAITING, thief2=JAILED, thief3={"status": "out", "square": ""})
    assert not game.over
    assert "10.1" in play(game, "roll 1", "drive f6 from e6")
    assert (game.over, game.player, game.legal_moves()) == (True, None, [])
    assert refused(game, "roll") == "10.1"


@rule("10.2")
def test_the_most_money_wins_and_ties_share():
    abroad = {"status": "abroad", "square": "", "money": 1000, "hidden": (("a6", 9000),)}
    game = game_at(officer1="f3", thief1=robber("f4"), thief2=abroad)
    assert game.winners() == []
    play(game, "roll 1", "walk officer1 f4")
    assert game.scores() == {"police": 1000, "thief1": 0, "thief2": 1000}
    assert game.winners() == ["police", "thief2"]


@rule("10.3")
def test_the_round_limit_gives_the_police_a_last_turn_only_if_a_thief_waits():
    pieces = {"settings": {"round_limit": 1}, "thief2": robber("c8", ticket="train")}
    game = game_at("thief2", **pieces)
    assert "10.3" in play(game, "roll 1", "walk thief2 b8")
    assert (game.over, game.state.round) == (True, 1)
    game = game_at("thief2", officer1="h8", **pieces)
    play(game, "roll 1", "walk thief2 c9")
    assert game.player == "police"
    play(game, "roll 1", "walk officer1 h7")
    assert (game.over, game.winners()) == (True, ["police"])


@rule("10.4")
def test_leftover_money_counts_by_its_share():
    pile = {"hidden": (("a6", 1000),)}
    game = game_at(
        thieves=3,
        settings={"leftover_percent": 33},
        thief1={"money": 2000, **pile},
        thief2={"status": "abroad", "square": "", "money": 2000, **pile},
        thief3={"status": "out", "square": "", **pile},
    )
    assert game.scores() == {"police": 0, "thief1": 990, "thief2": 2330, "thief3": 0}
