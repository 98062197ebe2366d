"""The numbers in the hard bot's evaluation. `benchmarks/fitting.py` fits them by self-play."""

from typing import NamedTuple


class Weights(NamedTuple):
    # A plan, which does not know where the police will stand.
    hazard: float = 0.18  # the chance of arrest in one turn on the run
    trap: float = 0.3  # and in the turn after a robbery, or at an exit
    spared: float = 0.4  # the share of their hopes that a thief with empty pockets keeps in jail
    haste: float = 0.078  # what a plan loses for each turn that it takes
    delay: float = 0.34  # turns added to each errand
    ambition: float = 0.67  # the lead that wins half of the games, in hauls from the best bank
    # A thief, who sees the police.
    watched: float = 0.34  # how much police near a goal take from it
    lurking: float = 0.23  # and police near a hideout
    near: float = 0.046  # and police near the square to stop on
    keen: float = 1.8  # what it adds to go in now, and not wait for a better time
    caution: float = 0.78  # how much the chance of arrest in the next turn counts
    ahead: float = 0.98  # how much the police turn after the next one counts
    indoors: float = 0.57  # how much the police count when choosing what to carry
    restless: float = 2.3  # a longer sentence than this is worth breaking out of
    # The police. A catchable thief with empty pockets has a stake of 1.
    idle: float = 0.62  # the stake of a thief who cannot be caught yet
    rich: float = 1.0  # added for carrying a haul from the best bank
    chase: float = 0.18  # how much it counts to be near a thief
    guard: float = 0.16  # and near the thief's goal
    naive: float = 0.29  # how often a thief is expected to ignore the danger
    fade: float = 0.14  # what nearness loses for each step
    car: float = 0.75  # the car's nearness: it is quick, but lands on only every other square


FITTED = Weights()
