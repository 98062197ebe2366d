"""How often a poster sees a difference that is not there: python benchmarks/false_alarms.py [TIMES]

A sentence of 7 minus the die changes single games, but gives each sentence as often as the usual rule.
Twice the sentence is a small real change, which the poster should see.
"""

import sys
from collections import Counter

from fangtyven import HouseRules
from fangtyven.engine.sliders import slid
from fangtyven.invent.experiment import Experiment
from fangtyven.invent.findings import finding
from fangtyven.simulation import Rate
from fangtyven.storage.inventions import QUESTIONS


def report(name: str, rules: HouseRules, times: int) -> None:
    seen: Counter[str] = Counter()
    for seed in range(times):
        experiment = Experiment(rules, seed)
        list(experiment.steps)
        seen.update(each for each in QUESTIONS if finding(experiment.so_far, each).verdict != "same")
    for question in QUESTIONS:
        rate = Rate(seen[question], times)
        print(f"{name}, {question}: seen in {rate.hits} of {times}, {rate.text('en')}", flush=True)


if __name__ == "__main__":
    times = int(sys.argv[1]) if sys.argv[1:] else 400
    report("7 minus the die", HouseRules(sentence=lambda die: 7 - die), times)
    report("twice the die", slid({"sentence": 200}), times // 8)
