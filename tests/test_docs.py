"""The manual's examples are run, and its links followed."""

import re
from pathlib import Path
from textwrap import dedent

from reforestation import Cell, solve, start
from reforestation.rules.settling import bits
from reforestation.solver.placements import Placements
from reforestation.solver.relaxed import Relaxed
from tests.levels import level, moves

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return [
        dedent(text)
        for text in re.findall(f"```{language}\n(.*?) *```", (ROOT / page).read_text("utf-8"), re.S)
    ]


def test_the_first_level_and_the_python_example_do_what_the_manual_says(run, write):
    write("mine.json", blocks("docs/levels.md", "json")[0])
    status, output, _ = run("check", "mine.json")
    assert status == 0
    assert output in (ROOT / "docs/levels.md").read_text("utf-8")
    names = {}
    exec(blocks("docs/commands.md", "python")[0], names)
    assert names["state"].to_go == 0
    exec(blocks("docs/commands.md", "python")[1], names)
    assert run("check", "woods.zip")[1].endswith("2 files checked, none with problems.\n")


def test_the_manuals_land_can_be_won(run, write):
    status, output, errors = run(
        "check", write("land.json", blocks("docs/expeditions.md", "json")[0])
    )
    assert (status, errors) == (0, "") and "The planner wins" in output


def test_the_solvers_example_is_what_the_solver_does():
    rows = [line[2:].replace(" ", "") for line in blocks("docs/solver.md", "board")[0].splitlines()]
    state = start(level("/".join(rows[1:]), "fl"))
    board, placements = state.board, Placements(state.board)
    game, held = Relaxed(board.terrain, placements.plane, board.covers), placements.of_kind[:2]
    table = re.findall(
        r"^\| ([a-c][1-3]) \| (.*?) \|", (ROOT / "docs/solver.md").read_text("utf-8"), re.M
    )
    assert len(table) == 2
    for tile, listed in table:
        need = game.need(game.start, board.bit(Cell.parse(tile))) & sum(held)
        assert tuple(map(placements.move, bits(need))) == moves(listed.replace("`", ""))
    assert solve(state, max_solutions=9).solutions == (moves("forest:b2 lake:b2"),)


def test_the_reasoners_example_is_what_explain_prints(run):
    printed = run("explain", str(ROOT / "levels" / "01-first-shoots" / "06-mitten.json"))[1]
    assert blocks("docs/solver.md", "explain") == [dedent(printed)]


def test_every_link_leads_somewhere():
    for page in *ROOT.glob("*.md"), *ROOT.glob("docs/*.md"):
        for target, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page, target)
            if anchor:
                headings = re.findall("^#+ (.*)", (page.parent / target).read_text("utf-8"), re.M)
                assert anchor in [re.sub("[`']", "", h.lower()).replace(" ", "-") for h in headings]
