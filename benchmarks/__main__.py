"""Print the table of docs/speed.md: `python -m benchmarks [PART ...]`."""

import sys

from benchmarks import crowd, exports, first_visit, methods, methods_in_browser, painting, stepping
from benchmarks.report import Row

PARTS = {
    "first_visit": first_visit.first_visit,
    "steps": stepping.steps,
    "settings": painting.settings,
    "switches": painting.switches,
    "uploads": painting.uploads,
    "methods": methods.methods,
    "methods_in_browser": methods_in_browser.methods_in_browser,
    "exports": exports.slowest,
    "exercises": exports.exercises,
    "crowd": crowd.crowd,
    "lecture": crowd.lecture,
    "memory": crowd.memory,
}


def main(wanted: list[str]) -> None:
    if not set(wanted) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    print(Row("what", "Dendrostep", "beside", "ratio"), Row(*["---"] * 4), sep="\n")
    for name in wanted or PARTS:
        for row in PARTS[name]():
            print(row, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
