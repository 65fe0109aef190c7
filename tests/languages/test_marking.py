"""All that a player reads is a whole, marked message with named fields."""

import ast
import io
import re
from gettext import NullTranslations
from pathlib import Path
from string import Formatter

import pytest

import reforestation
from reforestation import Card, MoveRefused, play, start
from reforestation.formats.level_json import read_level
from reforestation.input.events import Motion, Scroll
from reforestation.reasons import Code
from reforestation.reasons.files import KeyFault
from reforestation.reasons.moves import Refusal
from reforestation.resources import catalogues
from tests.every_screen import SCREENS
from tests.levels import NURSE, VALLEY
from tests.sweeps import sample
from tools.catalogues import TEMPLATE, forms, read

PACKAGE = Path(reforestation.__file__).parent
TREES = {
    path.relative_to(PACKAGE): ast.parse(path.read_text(encoding="utf-8"))
    for path in PACKAGE.rglob("*.py")
}
CODES = {kind.__name__: kind for kind in Code.__subclasses__()}


def nodes(kind):
    return [(p, node) for p, tree in TREES.items() for node in ast.walk(tree) if type(node) is kind]


def calls(*names):
    return [(p, call) for p, call in nodes(ast.Call) if getattr(call.func, "id", "") in names]


def fields_of(message):
    return {field for _, field, _, _ in Formatter().parse(message) if field is not None}


def literals(call):
    after_context = call.args[call.func.id in ("pgettext", "Np_") : 2]
    return [arg.value for arg in after_context if isinstance(arg, ast.Constant)]


MARKS = "_", "ngettext", "pgettext", "N_", "Nn_", "Np_"
MARKED = {text for _, call in calls(*MARKS) for text in literals(call)}

EXTRACTED = read(TEMPLATE)


def mask(text):
    return re.sub(r"\{\w+\}|([A-Za-z])", lambda m: chr(ord(m[1]) + 975) if m[1] else m[0], text)


class Masked(NullTranslations):
    """A language with no Latin letter and three plural forms, made from the marked messages."""

    def gettext(self, message):
        return mask(message) if message in MARKED else message

    def pgettext(self, context, message):
        return mask(message) if EXTRACTED.get(message, context) else message

    def ngettext(self, one, many, count):
        return self.gettext(many) + "ю" * min(count, 2)


@pytest.fixture
def masked(monkeypatch):
    monkeypatch.setattr(catalogues, "catalogue", lambda code: Masked())
    catalogues.set_language("en")


def test_no_message_is_put_together_before_it_is_looked_up():
    assert len(MARKED) > 400
    for path, call in calls(*MARKS):
        glued = isinstance(call.args[0], ast.JoinedStr | ast.BinOp)
        assert not glued, (path, call.lineno)
    assert all(field.isidentifier() for message in MARKED for field in fields_of(message))


def test_extraction_finds_every_marked_message():
    """Babel reads tokens, and passes over a mark inside an f-string."""
    assert MARKED - {text for message in EXTRACTED for text in forms(message.id)} == set()


def test_every_message_is_given_its_own_fields():
    for path, call in calls("_", "ngettext", "pgettext"):
        given = {keyword.arg for keyword in call.keywords}
        given |= {"count"} if call.func.id == "ngettext" else set()
        for message in literals(call):
            assert fields_of(message) == given, (path, call.lineno)


def test_every_reason_is_used_and_given_its_own_fields():
    def member(node):
        kind = isinstance(node, ast.Attribute) and CODES.get(getattr(node.value, "id", ""))
        return kind and kind[node.attr]

    for path, call in nodes(ast.Call):
        given = {keyword.arg for keyword in call.keywords}
        if (code := member(call.func)) and None not in given:
            forms = [code.value] if isinstance(code.value, str) else code.value
            assert set().union(*map(fields_of, forms)) == given, (path, call.lineno)
    used = {member(node) for _, node in nodes(ast.Attribute)}
    assert {code for kind in CODES.values() for code in kind} <= used
    assert all(len(kind) == len(kind.__members__) for kind in CODES.values())


def test_no_module_that_translates_uses_the_underscore_for_anything_else():
    translating = {path for path, _ in calls("_")} - {Path("language.py")}
    bound = [(p, n.lineno) for p, n in nodes(ast.Name) if (n.id, type(n.ctx)) == ("_", ast.Store)]
    bound += [(p, n.lineno) for p, n in nodes(ast.arg) if n.arg == "_"]
    assert [place for place in bound if place[0] in translating] == []


def test_logic_holds_no_sentence():
    docstrings = {id(node.value) for _, node in nodes(ast.Expr)}
    sentences = [
        (str(path), node.value)
        for path, node in nodes(ast.Constant)
        if path.parts[0] in ("rules", "solver", "generator", "formats")
        and id(node) not in docstrings
        and re.search(r"[a-z]+ [a-z]+ [a-z]+[.:]", str(node.value))
    ]
    assert sentences == []


def test_a_reason_is_data_until_it_is_shown(request):
    with pytest.raises(MoveRefused) as refusal:
        play(start(NURSE), "forest:d9")
    (problem,) = read_level(b'{"board": ["..", "..", "."], "hand": []}', "", "").problems
    assert refusal.value.reason == Refusal.OFF_THE_BOARD(cell=(3, 8), last=(2, 2))
    assert problem.reason == KeyFault.UNEVEN_ROW(row=3, key="board", count=1, width=2)
    request.getfixturevalue("masked")
    assert str(refusal.value.reason).startswith(mask("{x} is off the board").format(x="d9"))
    assert str(problem).startswith(mask("line 1: row 3")) and str(problem).endswith(".ю")


def unmarked(text, authors_own=()):
    """Its English words, less authors' own, those that are typed, and those on a gamepad."""
    for words in sorted(authors_own, key=len, reverse=True):
        text = re.sub(re.escape(words), "", text, flags=re.IGNORECASE)
    text = re.sub(r"(forest|lake):[a-z][0-9]|\S*\.(json|zip)|\b[LR][BT]\b", "", text)
    return set(re.findall("[A-Za-z]{2,}", text))


@pytest.mark.parametrize("name", sample(SCREENS, 15))
def test_no_screen_shows_text_that_was_not_looked_up(drive, masked, name):
    driver, shown = drive(size=(2400, 720)), set()
    own = [VALLEY.name, NURSE.name, "Nine", "Many", "Woods", "Wren Hollow", "nurse-tree"]
    SCREENS[name](driver)
    for step in sample(range(40), 8):
        driver.send(
            Motion((400 + step * 20, 200 + step * 9)), Scroll(-2 * (not driver.screen.scene))
        )
        shown |= {driver.words, *(" ".join(widget.tip) for widget in driver.widgets if widget.tip)}
    for text in shown:
        assert not text.isascii()
        assert not unmarked(text, own), text


def test_text_mode_shows_nothing_that_was_not_looked_up(run, write, masked, monkeypatch):
    write("p/1.json", name="Ж", board=[".wox", "FL#."], heights=["1000", "0000"], hand=list(Card))
    typed = (
        "help|what|read|look a1|look z|rules|hint|hint|f c2|f d2|undo 9|undo|redo|restart|levels"
    )
    typed += "|p f c2|plan|plan x|hint|hint|plan play"
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{typed}|go|next".replace("|", "\n")))
    status, output, _ = run("play", "--text", "p")
    assert (status, unmarked(output)) == (0, set(Card))  # a card is shown as it is typed
    assert output.count("\n") > 50
