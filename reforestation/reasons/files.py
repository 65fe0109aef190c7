"""What is wrong with a level file, a pack or a share code. Each says what, then the mend."""

from reforestation.language import N_, Nn_
from reforestation.reasons import Code


class Remark(Code):
    LINE = N_("line {line}: {what}")
    COLUMN = N_("line {line}, column {column}: {what}")
    COMMENTS_MOVED = N_('JSON has no comments, so they are now under "notes".')
    SHARE_CODE = N_("share code {start}...")
    LEFT_OUT = N_("Left out, as neither a level, a licence nor a read-me: {names}.")
    LINE_MOVED = N_('{moves} is not a shortest win, so it is now under "{key}".')
    MORE = Nn_("and {count} more. Mend these first.", "and {count} more. Mend these first.")


class FileFault(Code):
    NO_SUCH_FILE = N_("there is no such file. Check the path.")
    IS_FOLDER = N_("this is a folder. Name a level file in it.")
    IS_PACK = N_("this is a pack. Name a level in it, as you would in a folder.")
    IS_LAND = N_(
        "this is an expedition's land, not a level. Play it by itself, and edit it as text."
    )
    UNREADABLE = N_("cannot be read: {why}. Check the path and its permissions.")
    UNREADABLE_FOLDER = N_("cannot be read: {why}. Check its permissions.")
    NO_LEVELS = N_("it holds no levels. Put .json level files in it.")
    ZIP_PASSED_OVER = N_('"{name}" is passed over: {why}')
    TXT_SUFFIX = N_('"{name}" is passed over. If it is a level, end its name in .json.')
    NAMED_AS_PACK = N_("this name is for a pack's title. Rename the level.")
    TOO_BIG = N_("the file is over the limit of 1 MB. Check that it is a level, and trim it.")
    NOT_TEXT = N_(
        "the file is not text in UTF-8, Windows-{page}, or UTF-16 with a byte order mark."
        " If it is a level, save it as UTF-8."
    )
    NOT_UNICODE = N_(
        "the text is not Unicode, so it is read as Windows-{page}, and may be garbled. Save it as"
        " UTF-8."
    )
    NOT_REPLACED = N_("it is not a readable level, so it is not replaced. Choose another name.")
    NOT_REWRITTEN = N_(
        "the text is not Unicode, so rewriting it could garble it. Save it as UTF-8 first."
    )
    IS_SPREADSHEET = N_(
        'this is a spreadsheet, and a level is JSON. Copy its rows into a level\'s "board", each'
        " in quotes, with ~ in empty cells."
    )
    OTHER_ARCHIVE = N_("only .zip archives are read. Unpack it, and use its folder.")
    UNEXPECTED = N_("reading it met an unexpected error, which is in the log. Please report it.")
    RICH_TEXT = N_("the file is rich text. Save it as plain text.")
    IS_ZIP = N_("this is a zip file, not a level. If it is a pack, end its name in .zip.")
    SEVERAL_LEVELS = Nn_(
        "it holds {count} level, and a file can hold only one. Give each a file of its own in"
        " one folder, which makes a pack.",
        "it holds {count} levels, and a file can hold only one. Give each a file of its own in"
        " one folder, which makes a pack.",
    )
    EMPTY_PACK_FILE = N_('the file is empty. Write {{"name": "My pack"}} in it, or delete it.')
    PACK_NOT_AN_OBJECT = N_(
        'this file must be one object, like {{"name": "My pack", "order": ["b.json", "a.json"]}}.'
        " Each level has a file of its own beside it."
    )


class ZipFault(Code):
    DAMAGED = N_("it is damaged, cut short, or not a zip file. Ask for it again.")
    TOO_BIG = N_("it is over the limit of {most} MB for a pack. Zip only the levels.")
    TOO_BIG_UNPACKED = N_("it would unpack to over the limit of {most} MB. Zip only the levels.")
    TOO_MANY = N_("it has more entries than the limit of {most}. Split it into smaller packs.")
    TOO_DEEP = N_("its folders are nested past the limit of {most}. Move the levels up.")
    REACHES_OUT = N_("the name {name} reaches outside the pack. Zip the folder itself again.")
    REPEATED = N_("it holds {name} twice. Zip the folder again, to a new file.")
    ENCRYPTED = N_("it needs a password. Zip it again without one.")
    ODD_METHOD = N_("it is compressed in an unusual way. Zip it again with Deflate, the usual one.")
    NAMES_NOT_UNICODE = N_(
        "its file names are not Unicode, so they are read in code page {page}, and may be garbled."
        " Ask for one that the game has exported."
    )
    NOT_REPLACED = N_("it is not a zip, so it is not replaced. Choose another name.")
    NESTED = N_("a zip inside a zip is not read. Unpack the outer one.")
    READ_ONLY = N_("a level in a zip cannot be changed. Unpack the zip, or edit a copy.")


class Slip(Code):
    """What the game reads, though other programs may not. `check --fix` mends each."""

    COMMENT = N_("not strict JSON: a comment.")
    CHAT = N_("not strict JSON: a chat's fence, or a mail's quoting.")
    WORDS = N_("not strict JSON: words before or after it.")
    CURLY_QUOTES = N_("not strict JSON: curly quotes.")
    SINGLE_QUOTES = N_("not strict JSON: single quotes.")
    BARE_KEY = N_("not strict JSON: a key without quotes.")
    TRAILING_COMMA = N_("not strict JSON: a trailing comma.")
    INVISIBLE = N_("not strict JSON: an invisible character.")
    WIDE_MARK = N_("not strict JSON: a full-width comma, colon or bracket.")
    LOOSE_VALUE = N_("not strict JSON: the way that this value is written.")
    LOOKALIKE = N_("a character that is invisible or only looks right, such as an ellipsis.")
    NOT_A_PLAIN_LIST = N_('"{key}" is usually written like {example}.')
    WRAPPED = N_("the level is inside a list, which it does not need.")


class JsonFault(Code):
    EMPTY_FILE = N_('the file is empty. A level needs "board" and "hand".')
    AFTER_THE_END = N_(
        "broken JSON: {found} comes after the end. Remove it, or the brace that closes too early."
    )
    OPEN_QUOTE = N_('broken JSON: this quote is never closed. Add " before the end of the line.')
    INNER_QUOTE = N_('broken JSON: a quote ends the text early. Inside text, write it as \\".')
    BAD_ESCAPE = N_("broken JSON: a bad \\ escape. Write \\\\ for a backslash.")
    BARE_WORD = N_("broken JSON: {found} is not a value. If it is text, put it in quotes.")
    TOO_DEEP = N_("broken JSON: brackets are nested too deeply. Remove some.")
    TOO_MANY_PARTS = N_(
        "it has more words and marks than the limit of {most}. Check that it is a level, and trim"
        " it."
    )
    NO_COMMA = N_("broken JSON: found {found}. Put a comma or {closer} before it.")
    NO_KEY = N_("broken JSON: found {found}. Put a key in double quotes before it.")
    NO_COLON = N_("broken JSON: found {found}. Put a colon before it.")
    NO_VALUE = N_("broken JSON: found {found}. Put a value before it.")
    ENDS_BEFORE_COMMA = N_("broken JSON: the file ends too soon. Add a comma or {closer}.")
    ENDS_BEFORE_KEY = N_("broken JSON: the file ends too soon. Add a key in double quotes.")
    ENDS_BEFORE_COLON = N_("broken JSON: the file ends too soon. Add a colon.")
    ENDS_BEFORE_VALUE = N_("broken JSON: the file ends too soon. Add a value.")
    NOT_AN_OBJECT = N_(
        'a level is one object in braces, like {{"board": ["..L", "#F."], "hand": ["forest"]}}.'
    )


class KeyFault(Code):
    NEWER_FORMAT = N_(
        "format {version} is newer than this game reads ({newest}). Update Reforestation."
    )
    UNKNOWN_KEY = N_('unknown key {key}. Did you mean "{nearest}"?')
    UNUSED_KEY = N_("unknown key {key}. It is kept, but does nothing.")
    REPEATED_KEY = N_("the key {key} is repeated from line {first}. Keep one.")
    MISSING_KEY = N_('"{key}" is missing. Add it, like "{key}": {example}.')
    NOT_A_STRING = N_('"{key}" must be text. Put it in double quotes.')
    IGNORED_TEXT = N_('"{key}" is ignored, as it is not text. Put it in double quotes.')
    UNKNOWN_THEME = N_("unknown theme {found} is ignored. Use one of {themes}.")
    IGNORED_PALETTE = N_('"palette" is ignored, as it names no colours. Write it like {example}.')
    UNKNOWN_COLOUR = N_('{found} in "palette" is ignored. Use one of {keys}.')
    NOT_A_COLOUR = N_('{found} in "palette" is ignored. Write its colour like {example}.')
    IGNORED_FILES = N_(
        '"{key}" is ignored, as it is not a list of file names. Write it like ["b.json", "a.json"].'
    )
    NOT_IN_PACK = N_('"{key}" names {found}, which is not a level here. Correct it, or remove it.')
    IGNORED_ISLANDS = N_(
        '"islands" is ignored, as it does not give each name its cells. Write it like {example}.'
    )
    FAR_TOO_LONG = N_('"{key}" is far longer than any level\'s. Trim it.')
    IGNORED_INTENDED = N_(
        '"intended" is ignored, as it is not a line of moves. Write it like {example}.'
    )
    NOT_A_LIST = N_('"{key}" must be a list. Write it like {example}.')
    ITEM_NOT_A_STRING = N_('item {number} of "{key}" must be text, as in {example}.')
    TOO_SMALL = N_('"{key}" must be a whole number, {least} or more. Correct it, or leave it out.')
    OUT_OF_RANGE = N_(
        '"{key}" must be a whole number, {least} to {most}. Correct it, or leave it out.'
    )
    UNKNOWN_CARD = N_('unknown card {found} in "hand": {spelling}.')
    UNKNOWN_MOVE = N_('unknown move {found} in "solution": {spelling}.')
    TOO_MANY_CARDS = Nn_(
        '"hand" has {count} card, over the limit of {most}. Remove some.',
        '"hand" has {count} cards, over the limit of {most}. Remove some.',
    )
    TOO_MANY_MOVES = Nn_(
        '"solution" has {count} move, over the limit of {most}. Remove some.',
        '"solution" has {count} moves, over the limit of {most}. Remove some.',
    )
    EMPTY_GRID = N_('"{key}" is empty. Write rows like {example}.')
    ALL_SEA = N_('"board" is all sea. Change at least one ~ to a tile, such as a full stop.')
    GRID_TOO_BIG = N_('"{key}" is {size}, over the limit of {most}x{most}. Make it smaller.')
    GRIDS_DIFFER = N_('"heights" is {heights}, but "board" is {board}. Give each tile one digit.')
    UNEVEN_ROW = Nn_(
        'row {row} of "{key}" has {count} tile, not {width}. Make all rows the same length.',
        'row {row} of "{key}" has {count} tiles, not {width}. Make all rows the same length.',
    )
    GAP = N_('"board" has a gap at {cell}. Write ~ in each gap that is sea, and close the rest.')
    GAP_IN_ONE_ROW = N_(
        '"board" is one row, with a gap at {cell}. Give each row its own quotes, or write ~ for'
        " sea."
    )
    NO_HEIGHT = N_('"heights" has no digit for the tile at {cell}. Write one, from 0 to 3.')
    UNKNOWN_SYMBOL = N_(
        'unknown symbol {found} at {cell} (row {row} of "board"). Use one of {symbols}.'
    )
    UNKNOWN_HEIGHT = N_(
        'unknown height {found} at {cell} (row {row} of "heights"). Use the digits 0 to 3.'
    )


class LandFault(Code):
    NOT_AN_OBJECT = N_('"{key}" must be an object in braces. Write it like {example}.')
    TOO_MANY_DISTRICTS = N_("it has more districts than the limit of {most}. Join some.")
    NOT_A_LETTER = N_("the district {found} is not one letter. Name it from a to z.")
    UNKNOWN_CARD = N_('unknown card {found} in "{key}": {spelling}.')
    TOO_MANY_CARDS = N_('"{key}" has more cards than the limit of {most}. Remove some.')
    UNKNOWN_ANIMAL = N_("unknown animal {found}. Try: {animals}.")
    NOBODY_BRINGS = N_('district {letter} has "brings" but no "animal". Add one.')
    MAP_DIFFERS = N_('"map" is {map}, but "board" is {board}. Give each tile one letter.')
    NO_DISTRICT = N_('{found} at {cell} (row {row} of "map") is no district. Use a to z.')
    NO_FIRST_DISTRICT = N_('"map" has no district a, where a run starts. Give some tiles an a.')
    NOT_LISTED = N_('district {letter}, at {cell}, is not in "districts". Add it there.')
    NO_TILES = N_('district {letter} has no tile in "map". Give it some, or remove it.')
    NOT_MEDALS = N_('"medals" must be the scores for silver and then gold, such as [900, 1200].')
    NOT_POINTS = N_('"{key}" must be whole numbers, from 0 to {most}. Correct this one.')
    MISCOUNTED = N_('"{key}" needs a number for each district: {wanted}, not {found}.')
    CUT_OFF = N_("no run can reach district {letter}. Join it to the land round district a.")
    LOST_AT_START = N_('the run is lost at the start. Add cards to the "gift" of district a.')
    NO_HABITAT = N_("the {animal} can never come home in district {letter}. Choose another.")


class JamFault(Code):
    NOT_A_LEVEL = N_(
        "this is not a level. Write one as JSON, or as the jam game's F:, L:, M: and H: lines."
    )
    STRAY_LINE = N_("a jam level's lines start F:, L:, M: or H:.")
    REPEATED_LINE = N_("{label}: is repeated. Join the two lines.")
    NO_HAND = N_("the H: line is missing. Add it, with the cards, like H: F L.")
    NOT_A_CELL = N_("{found} is not a cell. Write x,y with each from 0 to 4.")
    NOT_A_JAM_CARD = N_("unknown card {found}. Use F or L.")
    HAND_TOO_BIG = Nn_(
        "the hand has {count} card, over the limit of {most}. Remove some.",
        "the hand has {count} cards, over the limit of {most}. Remove some.",
    )


class CodeFault(Code):
    NO_PREFIX = N_("it does not start like {first} or {last}. Copy the whole code again.")
    TOO_MANY_CODES = N_("there are more codes than the limit of {most}. Paste fewer at a time.")
    TOO_MUCH_TEXT = N_(
        "together the codes hold more than the limit of {most} MB. Paste fewer at a time."
    )
    SEVERAL_CODES = Nn_(
        "there is {count} code here. Give one, or open them all as a pack with play.",
        "there are {count} codes here. Give one, or open them all as a pack with play.",
    )
    NEWER_CODE = N_("it comes from a newer version of the game. Update Reforestation.")
    DAMAGED = N_("it is damaged or cut short. Copy the whole code again.")
    ALL_SEA = N_("its board is all sea. Ask for a level with at least one tile.")
    PAST_THE_LIMITS = N_(
        "it holds a level that is past the limits of a level file. Ask for a smaller one."
    )
