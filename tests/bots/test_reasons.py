"""Each reason that a hint gives is true of its move. The engine is asked, not the bot."""

import fangtyven as ft
from fangtyven import bots, engine
from fangtyven.bots.danger import danger
from fangtyven.bots.distance import steps_to_any
from fangtyven.engine import movement
from fangtyven.model.board import EXITS
from fangtyven.rules import arrest, escape, trams
from fangtyven.text import words

PIPS = range(1, 7)
ORDERS = {"roll", "start", "walk", "ride", "police_walk", "police_ride", "police_drive", "sentence"}
OPINIONS = {"least_harm", "keep_money"}  # these claim nothing that can be looked up


class Claims:
    def __init__(self, state, move):
        self.state, self.move, self.board = state, move, state.board
        self.moves = engine.legal_moves(state)
        self.after, self.events = (state, []) if move == "roll" else engine.apply(state, move)
        if state.player != "police":
            self.was, self.thief = state.thief(state.player), self.after.thief(state.player)

    def happens(self, kind, **facts):
        return any(e.kind == kind and facts.items() <= e._asdict().items() for e in self.events)

    def nearer(self, *goals):
        steps = steps_to_any(self.board, goals, "officer")
        return steps[self.move.square] < steps[self.state.square_of(self.move.piece)]

    def reach(self, piece):
        """Where it could go in its next turn, in a town with nobody else in it."""
        ground, start = movement.ground_of(self.after, piece), self.after.square_of(piece)
        behind = self.after.car_from if piece == "car" else ""
        lengths = (movement.steps_of(piece, die) for die in PIPS)
        ends = {end for n in lengths for _, end in movement.reach(ground, start, n, behind, ()).endings}
        return ends | {
            at for ride in self.after.rides if ride.piece == piece for at in trams.destinations(ride)
        }

    def risk(self, square):
        moved = self.after if square == self.move.square else self.state
        thief = moved.thief(self.state.player)
        exposed = arrest.catchable(thief) or self.board.places[square] != "street"
        return 6 * danger(self.state, thief.name)[square] if exposed else 0

    def hold(self, kind, square, place, who, amount):
        state, move, board = self.state, self.move, self.board
        suspect = who.startswith("thief") and state.thief(who)
        match kind:
            case "pass" | "only_move":
                return len(self.moves) == 1
            case "roll_not_tram":
                return any(other.kind == "ride" for other in self.moves)
            case "caught" | "surrounded" | "trapped" | "telegram":
                return self.happens(kind, who=who)
            case "chase":
                return self.nearer(suspect.square)
            case "guard":
                return self.nearer(square) and board.places[square] == place
            case "wire":
                may_enter = move.piece.startswith("officer")
                return (
                    may_enter
                    and suspect.ticket
                    and suspect.money
                    and self.nearer(*board.squares("telegraph"))
                )
            case "corner":
                return self.reach(move.piece) & self.reach(who)
            case "ready_to_wire":
                return suspect.ticket and self.reach(move.piece) & set(board.squares("telegraph"))
            case "block":
                return move.square in movement.in_the_way(self.after, who)
            case "watch_tram":
                offer = [ride for ride in self.after.rides if ride.piece == move.piece and ride.lines]
                return offer and arrest.catchable(suspect)
            case "next_goal":
                return board.places[square] == place and square != self.thief.square
            case "to_bank":
                return board.loot[square] == amount
            case "at_bank":
                return self.happens("robbery", amount=amount)
            case "to_hide" | "at_hide":
                return place == "hideout" and self.thief.money
            case "to_lie_low" | "at_lie_low":
                return place == "hideout" and arrest.catchable(self.was)
            case "to_fetch" | "at_fetch":
                return dict(self.thief.hidden)[square] == amount
            case "to_agency":
                return place == "agency" and not self.thief.ticket
            case "at_agency":
                return self.after.phase == "buy"
            case "to_till":
                return any(other.paid for other in state.thieves if other != self.was)
            case "at_till":
                return self.happens("robbery") and self.after.phase == "buy"
            case "to_exit":
                return self.thief.ticket == place and self.thief.money
            case "at_exit":
                return self.thief.status == "waiting" and place in EXITS
            case "at_stop":
                return self.happens("at_stop") and state.round != state.round_limit
            case "safe":
                return not (
                    self.risk(move.square) and (arrest.catchable(self.thief) or self.happens("at_exit"))
                )
            case "danger":
                return self.risk(move.square) == amount
            case "dodge":
                return (
                    self.risk(square) == amount > self.risk(move.square) * arrest.catchable(self.thief)
                )
            case "last_turn":
                return state.round == state.round_limit
            case "hide_all":
                return not arrest.catchable(self.thief)
            case "carry_fare":
                return self.thief.money == amount >= min(escape.FARES.values()) and self.thief.hidden
            case "carry_all":
                return self.thief.money == amount and self.thief.square not in dict(self.thief.hidden)
            case "buy":
                return self.thief.ticket == place
            case "keep_ticket":
                return self.thief.ticket
            case "break_out":
                return self.was.sentence == amount > 1
            case "soon_free":
                return self.was.sentence <= 3
            case "last_chance":
                return self.was.arrests == arrest.LAST_ARREST - 1
        return kind in ORDERS | OPINIONS


def false_reasons(game, moves, seen):
    while not game.over and game.moves_made < moves:
        hint = bots.hint(game.state)
        claims = Claims(game.state, hint.move)
        for remark in hint.remarks:
            seen.add(remark.kind)
            if not claims.hold(*remark):
                yield game.seed, game.moves_made, hint.move, remark
        game.play(hint.move)


def test_each_reason_is_true_of_its_move():
    short, seen = {"round_limit": 15, "leftover_percent": 50}, set()
    games = [ft.Game("city", 3, seed) for seed in (11, 8, 9)]
    games += [ft.Game("village", 3, seed, **rules) for seed in range(4) for rules in ({}, short)]
    assert [found for game in games for found in false_reasons(game, 400, seen)] == []
    assert len(seen) > 0.9 * len(words.catalog("hint"))
