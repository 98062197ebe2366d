"""How soon each accident is stopped, and how large Python grew. Linux only: it reads /proc."""

import subprocess
import sys

SEARCH = """def route(start, goal):
    queue = [[start]]
    while True:
        way = queue.pop()
        if way[-1] == goal:
            return way
        for there in neighbours[way[-1]]:
            queue.append(way + [there])"""
ACCIDENTS = {
    "endless pictures": (
        "thief_name",
        "from fangtyven.tutor import show\nwhile True:\n    show.car(2)",
    ),
    "search with no memory of squares": ("way_home", SEARCH),
    "list that doubles": ("thief_name", "loot = [1]\nwhile True:\n    loot.extend(loot)"),
    "bot that sleeps 2 s a move": (
        "homing_bot",
        "import time\ndef bot(view, moves):\n    time.sleep(2)\n    return moves[0]",
    ),
}
MEASURE = """
import resource, sys, time
resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9,) * 2)
import ipykernel.ipkernel, fangtyven.tutor.screens.feedback  # what a kernel has loaded
from fangtyven.tutor import check
check(sys.argv[1], "")
start = time.process_time()
verdict = check(*sys.argv[1:])
seconds = time.process_time() - start
peak = next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1]
print(f"{verdict.mistake} | {seconds:.2f} s of CPU | {int(peak) // 1000} MB")
"""

if __name__ == "__main__":
    for name, answer in ACCIDENTS.items():
        found = subprocess.check_output([sys.executable, "-c", MEASURE, *answer], text=True)
        print(name, "|", found.strip())
