import time
from argparse import Namespace
from collections.abc import Iterator

from reforestation.cli.terminal import Progress, level_from, print_error, print_json, time_limits
from reforestation.errors import printable
from reforestation.formats.problems import LevelError
from reforestation.rules import start
from reforestation.solver.budget import Budget
from reforestation.solver.rating import MOST_SOLUTIONS
from reforestation.solver.verdict import Result, Verdict, solve_within
from reforestation.words.play import solution_count


def run(options: Namespace) -> int:
    limits = time_limits(options.timeout)
    solved = sum(_solve(source, options, limits) for source in options.levels)
    return int(solved < len(options.levels))


def _solve(source: str, options: Namespace, limits: Iterator[float]) -> bool:
    try:
        state = start(level_from(source))
    except LevelError as error:
        if options.json:
            print_json(
                file=source, result="error", par=None, moves=None, seconds=0.0, message=str(error)
            )
        else:
            print_error(str(error))
        return False
    began = time.perf_counter()
    with Progress(f"Solving {source}") as shown:
        budget = Budget(seconds=next(limits), on_progress=shown.tick)
        verdict = solve_within(state, budget, MOST_SOLUTIONS if options.all else 1)
    seconds = round(time.perf_counter() - began, 4)
    if options.json:
        lines = [list(map(str, line)) for line in verdict.solutions]
        more = {"solutions": lines, "complete": verdict.complete} if options.all else {}
        answer = {"result": verdict.result, "par": verdict.par, "moves": next(iter(lines), None)}
        print_json(file=source, **answer, seconds=seconds, **more)
    else:
        print(f"{printable(source)}: {_in_words(verdict, options)}", flush=True)
    return verdict.result is Result.SOLVED


def _in_words(verdict: Verdict, options: Namespace) -> str:
    if verdict.result is Result.UNSOLVABLE:
        return "unsolvable: there is no solution"
    if verdict.result is Result.UNKNOWN:
        return f"unknown: undecided after {options.timeout:g} s. Give it longer with --timeout."
    lines = [" ".join(map(str, line)) or "(won at the start)" for line in verdict.solutions]
    if options.all:
        return "\n  ".join([f"par {verdict.par}, {solution_count(verdict)}", *lines])
    return f"par {verdict.par}: {lines[0]}"
