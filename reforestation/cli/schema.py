"""The JSON Schema of a level file or a land, for editors that complete and check as one types."""

import json

from reforestation.formats.land_json import LAND_FORMAT, MOST_POINTS
from reforestation.formats.level_json import LEVEL_FORMAT
from reforestation.formats.spelling import TILE_SPELLINGS, USUAL_SYMBOLS
from reforestation.formats.theme_names import theme_names
from reforestation.resources.palettes import COLOUR_KEYS, TREES
from reforestation.rules import MAX_CARDS, MAX_SIDE, SEA, Card
from reforestation.words.expeditions import ANIMAL_WORDS
from reforestation.words.pieces import CARD_WORDS, TILE_WORDS

SCHEMA_FILE = "level.schema.json"


def _optional(kind: str, description: str, **more: object) -> dict[str, object]:
    return {"type": [kind, "null"], "description": description, **more}


def _rows(symbols: str) -> dict[str, object]:
    row = {"type": "string", "pattern": f"^ *([{symbols}] *){{1,{MAX_SIDE}}}$"}
    return {"items": row, "minItems": 1, "maxItems": MAX_SIDE}


def _land_properties(cards: dict[str, object]) -> dict[str, object]:
    animals = [{"const": name, "description": words.wants} for name, words in ANIMAL_WORDS.items()]
    district = {
        "type": "object",
        "properties": {
            "gift": {"description": "The cards that lifting its mist gives.", **cards},
            "animal": {"description": "Who can come home here.", "oneOf": animals},
            "brings": {"description": "The cards that its animal brings.", **cards},
        },
    }
    numbers = {"items": {"type": "integer", "minimum": 0, "maximum": MOST_POINTS}}
    return {
        "format": {"maximum": LAND_FORMAT.version},
        "map": {
            "type": "array",
            "description": "Rows shaped like the board: each tile's district, a to z.",
            "items": {"type": "string"},
        },
        "districts": {
            "type": "object",
            "description": "An entry for each letter of the map. A run starts in a.",
            "propertyNames": {"pattern": "^[a-zA-Z]$"},
            "additionalProperties": district,
        },
        "targets": _optional("array", "The least target after each lift, in order.", **numbers),
        "steps": _optional("array", "How far each target is above the score, at least.", **numbers),
        "medals": _optional(
            "array", "The scores for silver and gold.", **numbers, minItems=2, maxItems=2
        ),
    }


def schema_text() -> str:
    cards = [{"const": card, "description": words.rule} for card, words in CARD_WORDS.items()]
    hand = {"type": "array", "items": {"oneOf": cards}, "maxItems": MAX_CARDS}
    symbols = ", ".join(
        f"{' or '.join(tile.value + spelling.also)} {TILE_WORDS[tile].name.lower()}"
        for tile, spelling in TILE_SPELLINGS.items()
    )
    move = {"type": "string", "pattern": f"^({'|'.join(Card)}):[a-z]{{1,2}}[1-9][0-9]?$"}
    colour = {"type": "string", "pattern": "^#?([0-9a-fA-F]{3}){1,2}$"}
    properties = {
        "$schema": _optional("string", "The path of this schema, for editors."),
        "format": _optional(
            "integer", "The version of the format.", minimum=1, maximum=LEVEL_FORMAT.version
        ),
        "name": _optional("string", "The title shown in play. By default, the file's name."),
        "author": _optional("string", "Who made the level."),
        "intro": _optional("string", "One line shown in play."),
        "board": {
            "type": "array",
            "description": f"Rows of equal length, from the top, not all sea. Symbols: {symbols}.",
            **_rows("".join(USUAL_SYMBOLS)),
            "contains": {"pattern": f"[^{SEA} ]"},
        },
        "heights": _optional(
            "array", "Rows of the digits 0 to 3, shaped like the board.", **_rows("0-3" + SEA)
        ),
        "hand": {
            "description": "The cards, as shown from the left. They can be played in any order.",
            **hand,
        },
        "par": _optional("integer", "The fewest cards that win.", minimum=0, maximum=MAX_CARDS),
        "solution": _optional(
            "array",
            "Par moves that win, in order. A move is card:cell, such as forest:b2.",
            items=move,
            maxItems=MAX_CARDS,
        ),
        "intended": _optional(
            "array",
            "Your own line of moves. The check command says if it wins, and if another does.",
            items=move,
            maxItems=MAX_CARDS,
        ),
        "theme": _optional(
            "string", "The look. By default, that of the level's pack.", examples=theme_names()
        ),
        "palette": _optional(
            "object",
            "Your own colours, over the theme's.",
            properties={**dict.fromkeys(COLOUR_KEYS, colour), TREES: {"type": ["array", "string"]}},
        ),
        "idea": _optional("string", "One sentence: the first hint, shown again on winning."),
        "outro": _optional("string", "One line shown on winning."),
        "islands": _optional(
            "object",
            "Names to show on the board, each with its cells. Other tiles are drawn as wet sand.",
            additionalProperties={"type": ["string", "array"]},
        ),
        "notes": {"description": "Anything, for the author. Comments are moved here on saving."},
    }
    has_hand = {"required": ["hand"]}
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Reforestation level or land",
        "type": "object",
        "required": ["board"],
        "properties": properties,
        "if": {"anyOf": [{"required": [key]} for key in ("map", "districts")], "not": has_hand},
        "then": {"required": ["map", "districts"], "properties": _land_properties(hand)},
        "else": has_hand,
    }
    return json.dumps(schema, indent=2) + "\n"
