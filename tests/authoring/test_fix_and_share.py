"""`check --fix`, and that a wrong par never leaves the author's file."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from reforestation import load_level, share_code, solve
from reforestation.formats import share_code as unchecked
from reforestation.input.events import Drop
from reforestation.storage.saves import Mark
from tests.formats.test_typed import POND, TYPED
from tests.levels import VALLEY, moves

STALE = TYPED / "stale-par.json"


def test_fix_makes_each_typed_file_strict_with_its_par_and_then_leaves_it(run, write):
    shutil.copytree(TYPED / "same", "same")
    write("same/pack.json", "{name: 'Mine', // so far\n order: ['clean.json',], Colour: 1}")
    status, _, messages = run("check", "--fix", "same")
    assert status == 0 and messages.count('now under "notes"') == 2
    written = {path.stem: json.loads(path.read_bytes()) for path in Path("same").iterdir()}
    assert written.pop("pack") == {
        "format": 1,
        "name": "Mine",
        "order": ["clean.json"],
        "Colour": 1,
        "notes": ["so far"],
    }
    assert written["comments"].pop("notes") == ["my first level", "two ponds"]
    assert all(entries == written["clean"] for entries in written.values())
    assert replace(load_level("same/clean.json"), solution=None) == replace(POND, par=2)
    assert "rewritten" not in run("check", "--fix", "same")[2]


def test_fix_mends_par_and_keeps_notes_and_unknown_keys(run, write):
    write("a.json", STALE.read_text().replace("{", '{"notes": "old", "mood": 1, /* new */'))
    details = json.loads(run("check", "--json", "a.json")[1])["details"]
    places = [(found["code"], found["line"], found["column"]) for found in details]
    assert places == [("wrong_par", 1, None), ("unused_key", 1, None), ("comment", 1, 29)]
    assert run("check", "--fix", "a.json")[0] == 0
    saved = json.loads(Path("a.json").read_text())
    assert (saved["par"], saved["notes"], saved["mood"]) == (2, ["old", "new"], 1)


@pytest.mark.parametrize(
    "name",
    ["ambiguous/spaces-as-shape.json", "ambiguous/list-of-levels.json", "jam-no-forest-line.txt"],
)
def test_fix_leaves_what_it_would_spoil(run, write, name):
    path = write(Path(name).name, (TYPED / name).read_bytes())
    assert "left as it is" in run("check", "--fix", path)[2]
    assert path.read_bytes() == (TYPED / name).read_bytes()


def test_convert_prints_the_json_and_says_where_comments_went(run, write):
    status, output, messages = run("convert", TYPED / "same/comments.json", "-o", "-")
    assert (status, json.loads(output)["name"], '"notes"' in messages) == (0, "Étang", True)
    assert not Path("-").exists()


def test_a_code_holds_the_true_par_or_none(run):
    _, code, messages = run("share", STALE)
    assert load_level(code).par == 2 and "true par is 2" in messages
    assert load_level(share_code(load_level(STALE))).par == 2
    assert load_level(share_code(replace(VALLEY, par=1), timeout=1e-9)).par is None


def test_text_mode_states_the_true_par(run, monkeypatch):
    monkeypatch.setattr("builtins.input", lambda _: "quit")
    assert "Par 2." in run("play", "--text", STALE)[1]


@pytest.mark.parametrize("pasted", [False, True])
def test_the_game_shows_shares_and_rewards_only_the_true_par(drive, pasted):
    driver = drive()
    driver.machine.clipboard = unchecked.share_code(load_level(STALE))
    driver.keys("ctrl+v") if pasted else driver.send(Drop((str(STALE),)))
    assert "Par: 2 cards" in driver.words
    for way in ("keys", "ctrl+c"), ("keys", "escape"), ("choose", "copy"), ("keys", "escape"):
        getattr(driver, way[0])(way[1])
        assert load_level(driver.machine.clipboard).par == 2
    wins = solve(load_level(STALE)).moves
    for move in *moves("lake:d3"), *wins:
        driver.screen.play(move)
    key, saves = driver.screen.attempt.key, driver.app.saves
    assert saves.has(key) and not saves.has(key, Mark.PAR)


def test_a_par_that_takes_time_to_prove_waits_for_the_solver(drive):
    driver = drive(replace(VALLEY, par=3))
    assert "Par" not in driver.words
    driver.finish_jobs()
    assert "Par: 4 cards" in driver.words


def test_a_level_with_no_solution_is_not_shared_or_played_in_silence(run, write, drive):
    write("a.json", board=["..."], hand=["f"])
    status, code, messages = run("share", "a.json")
    assert status == 0 and "no solution" in messages
    assert "This level has no solution." in drive(load_level(code)).words
