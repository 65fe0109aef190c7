"""The pictures on the cards."""

from reforestation.rules import Card
from reforestation.ui.canvas import Canvas, arc


def pine(canvas: Canvas, x: float, foot: float, height: float, lit: str, shaded: str) -> None:
    canvas.box("#7A5238", x - height * 0.05, foot - height * 0.2, height * 0.1, height * 0.2)
    for tier in range(3):
        hem, half = foot - height * (0.16 + 0.23 * tier), height * (0.31 - 0.065 * tier)
        tip = x, hem - height * 0.39
        canvas.polygon(lit, (x - half, hem), tip, (x, hem + height * 0.03))
        canvas.polygon(shaded, (x + half, hem), tip, (x, hem + height * 0.03))


def droplet(canvas: Canvas, colour: str, x: float, y: float, radius: float) -> None:
    canvas.polygon(colour, (x, y - radius * 2.1), *arc(x, y, radius, -28, 208))


def _forest(canvas: Canvas) -> None:
    canvas.oval("#FFF3B8", 78, 20, 13)
    canvas.oval("#B9DC9A", 82, 84, 60, 28)
    canvas.oval("#7FBB5E", 36, 106, 80, 30)
    pine(canvas, 22, 84, 50, "#62B060", "#45924F")
    canvas.box("#7A5238", 76.5, 68, 5, 18)
    canvas.oval("#7DB53F", 79, 58, 15, 17)
    canvas.oval("#A2D257", 76, 55, 11, 13)
    pine(canvas, 50, 92, 78, "#35935F", "#246E4E")


def _lake(canvas: Canvas) -> None:
    canvas.oval("#A9D9B4", 16, 72, 50, 18)
    canvas.oval("#8CC98C", 60, 98, 90, 36)
    for colour, across, down in (("#F0DFB2", 47, 16), ("#A4E3E8", 42, 13), ("#48AEDB", 35, 10)):
        canvas.oval(colour, 50, 81, across, down)
    canvas.oval("#C9EFF6", 50, 80, 15, 3.8)
    canvas.oval("#48AEDB", 50, 79.6, 11, 2.2)
    droplet(canvas, "#2586C4", 50, 47, 19)
    droplet(canvas, "#48AEDB", 48, 45.5, 16)
    canvas.line("#FFFFFF", 3.4, arc(49, 46, 11, 115, 175))
    for x, top in ((86, 58), (92, 63)):
        canvas.line("#4E9148", 1.8, [(88, 84), (x, top)])
        canvas.line("#7A4B2E", 4, [(x, top + 6), (x, top)])


def _rain(canvas: Canvas) -> None:
    canvas.oval("#8CC58C", 50, 112, 85, 24)
    for x, y in ((24, 66), (43, 70), (62, 66), (79, 69), (32, 84), (53, 87), (71, 84)):
        droplet(canvas, "#2F8FCE", x, y, 4.2)
    for colour, down in (("#9FB0CE", 3.5), ("#FFFFFF", 0)):
        for x, y, radius in ((26, 38, 13), (45, 28, 19), (66, 33, 15), (78, 40, 11)):
            canvas.oval(colour, x, y + down, radius)
        canvas.box(colour, 26, 36 + down, 52, 15)


def _beaver(canvas: Canvas) -> None:
    canvas.oval("#4B352B", 84, 62, 11, 21)
    canvas.oval("#84522F", 48, 84, 32, 30)
    for x in (28, 68):
        canvas.oval("#5E3A24", x, 23, 7.5)
    canvas.oval("#A26B3E", 48, 43, 28, 25)
    canvas.box("#FFFFFF", 41.5, 54, 13, 14, 2.5)
    canvas.line("#C9B89A", 1, [(48, 58), (48, 67)])
    for side in (-1, 1):
        canvas.oval("#E6C496", 48 + side * 7.5, 51, 10, 7.5)
        canvas.oval("#2B2220", 48 + side * 13, 36, 3.6)
        canvas.oval("#FFFFFF", 47 + side * 13, 35, 1.2)
    canvas.oval("#2B2220", 48, 45, 6, 4.2)
    canvas.box("#48AEDB", 0, 84, 100, 40)
    canvas.line("#D8AE72", 9, [(14, 83), (80, 77)])
    for x in (32, 64):
        canvas.oval("#5E3A24", x, 78 - x / 16, 6, 5)
    canvas.line("#C9EFF6", 2, [(24, 93), (44, 93)])
    canvas.line("#C9EFF6", 2, [(60, 90), (76, 90)])


CARD_ART = {
    Card.FOREST: ("#DDEFCB", _forest),
    Card.LAKE: ("#D6EEF6", _lake),
    Card.RAIN: ("#C3CFE6", _rain),
    Card.BEAVER: ("#FAE3B9", _beaver),
}


def paint_card(width: int, height: int, card: Card) -> bytes:
    sky, draw = CARD_ART[card]
    canvas = Canvas(width, height, sky)
    canvas.origin = 0, canvas.bottom - 100
    draw(canvas)
    return canvas.pixels(corner_radius=9)
