"""The landmarks that people built, each on its islet, and the player's jetty and boat."""

from itertools import pairwise
from math import cos, sin, tau

from tools.models import wonders
from tools.models.building import (
    CREAM,
    DARK,
    LAMP,
    PLANK,
    RED,
    WOOD,
    box,
    crag,
    crown,
    dust,
    fir,
    flag,
    house,
    lantern,
    lump,
    oblong,
    pane,
    placed,
    pole,
    ribbon,
    shaded,
    spike,
    stairs,
    trimmed,
    turret,
)
from tools.models.kit import Material, Model, Point, ring

HUB = (0.0, -0.15, 1.16)  # Where the sails go on the windmill.

BUSH = Material("bush", "#3F9447")
PINE = Material("pine", "#2A6650")
PATH = Material("path", "#EBD7A6")
SLATE = Material("slate", "#4A6A92")
TILE = Material("tile", "#D4573A")


def lighthouse() -> Model:
    model, turf = Model(), Material("turf", "#8CCB55")
    granite = Material("granite", "#B2A69E")
    wet = shaded(granite, 0.72)
    crag(model, 4, [(0.7, 0, turf), (0.65, 0.08, wet), (0.59, 0.23, granite), (0.54, 0.28, turf)])
    lump(model, granite, (-0.56, -0.36, 0), 0.17, 1.2)
    lump(model, granite, (0.6, 0.3, 0), 0.17, 1.5)
    lump(model, wet, (0.56, -0.5, 0), 0.1, sides=4)
    lump(model, granite, (-0.3, 0.52, 0), 0.2, 1.9)
    lump(model, granite, (-0.3, -0.58, 0), 0.11, sides=4)
    fence = [(-0.46, 0.04), (-0.44, -0.14), (-0.32, -0.32), (-0.12, -0.4)]
    for (a, b), (c, d) in pairwise(fence):
        model.sheet(CREAM, [(a, b, 0.325), (c, d, 0.325), (c, d, 0.35), (a, b, 0.35)])
    for a, b in fence:
        spike(model, CREAM, (a, b, 0.26), (a, b, 0.4), 0.022)
    x, y = -0.19, 0.08
    bands = [
        (0.22 - at * 0.017, 0.28 + at * 0.18, RED if at % 2 == 0 else CREAM) for at in range(6)
    ]
    turret(model, (x, y), 8, bands)
    turret(model, (x, y), 8, [(0.2, 1.17, SLATE), (0.21, 1.21, SLATE)], lid=True)
    turret(model, (x, y), 8, [(0.115, 1.21, LAMP), (0.115, 1.43, LAMP)])
    turret(model, (x, y), 8, [(0.15, 1.43, RED), (0, 1.57, RED)])
    for a, b, _ in ring(0.118, 0, 4, (x, y), 0.25):
        spike(model, DARK, (a, b, 1.21), (a, b, 1.45), 0.016)
    flag(model, Material("pennant", "#FFC83D"), (x, y, 1.53), 0.13)
    pane(model, SLATE, (x, y, 0.28), (0.09, 0.16), 0, 0.204, arched=True)
    for turn, z, out in (
        (0, 0.69, 0.168),
        (45, 1.03, 0.138),
        (180, 0.69, 0.168),
        (-90, 1.03, 0.138),
    ):
        pane(model, SLATE, (x, y, z), (0.05, 0.09), turn, out, arched=True)
    cottage = house((0.38, 0.25, 0.19), [CREAM], SLATE)
    box(cottage, RED, (0.11, 0.03, 0.26), (0.06, 0.06, 0.14))
    pane(cottage, RED, (0, 0, 0), (0.07, 0.13), 0, 0.125)
    for at, turn, out in ((-0.11, 0, 0.125), (0.11, 0, 0.125), (0, 90, 0.19), (0.05, 180, 0.125)):
        pane(cottage, LAMP, (at, 0, 0.06), (0.06, 0.07), turn, out)
    model.add(cottage, placed((0.22, 0.02, 0.28), -12))
    ribbon(
        model,
        PATH,
        [(0.2, -0.1, 0.285, 0.04), (0.1, -0.3, 0.285, 0.05), (0.05, -0.47, 0.285, 0.06)],
    )
    ribbon(
        model,
        PATH,
        [(x, -0.12, 0.287, 0.04), (-0.1, -0.28, 0.287, 0.04), (0.07, -0.36, 0.287, 0.04)],
    )
    stairs(model, PATH, (0.05, -0.47, 0.29), (0.14, 0.33, 0.29), 5)
    lump(model, BUSH, (-0.3, -0.17, 0.27), 0.08)
    lump(model, Material("gorse", "#F7D046"), (0.32, -0.28, 0.27), 0.075)
    spike(model, WOOD, (0.14, 0.36, 0.27), (0.15, 0.36, 0.7), 0.035)
    crown(model, Material("blossom", "#F9B4C8"), (0.15, 0.36, 0.6), 0.16)
    return model


def _battlements(model: Model, wall: Material, at: Point, half: float, standing: str) -> None:
    places = (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)
    for (x, y), mark in zip(places, standing, strict=True):
        if mark == "#":
            box(model, wall, (at[0] + x * half, at[1] + y * half, at[2]), (0.08, 0.08, 0.08))


def castle() -> Model:
    model, snow = Model(), Material("snow", "#F4F8FF")
    cold, wall = Material("crag", "#727C8E"), Material("wall", "#C6C0B6")
    wet = shaded(cold, 0.75)
    crag(model, 8, [(0.71, 0, snow), (0.64, 0.12, wet), (0.56, 0.35, cold), (0.5, 0.42, snow)], 10)
    lump(model, cold, (-0.54, -0.3, 0), 0.2, 1.4)
    lump(model, cold, (0.54, 0.34, 0), 0.2, 1.6)
    lump(model, cold, (0.47, -0.45, 0), 0.15)
    # The keep has lost one corner, and shows its dark inside.
    x, y = -0.13, 0.14
    outline = (-1, -1), (0.3, -1), (0.55, -1), (1, -1), (1, 0.1), (1, 0.4), (1, 1), (-1, 1)
    tops = 1.14, 1.14, 0.98, 0.88, 1.0, 1.14, 1.14, 1.14
    outer, inner = (
        [(x + a * half, y + b * half, z) for (a, b), z in zip(outline, tops, strict=True)]
        for half in (0.2, 0.135)
    )
    model.band(wall, [(a, b, 0.42) for a, b, _ in outer], outer)
    model.band(snow, outer, inner)
    model.band(shaded(wall, 0.55), inner, [(a, b, 0.8) for a, b, _ in inner])
    model.face(wet, oblong((x, y, 0.82), 0.3, 0.3))
    _battlements(model, wall, (x, y, 1.14), 0.162, "##..####")
    for turn in (0, 90, 180, 270):
        pane(model, DARK if turn % 180 else LAMP, (x, y, 0.72), (0.07, 0.13), turn, 0.2, True)
    pane(model, RED, (x - 0.07, y, 0.93), (0.1, 0.19), 0, 0.2)
    for count, (a, z) in enumerate(((-0.14, 0.62), (0.12, 0.8), (-0.12, 0.86), (0.1, 0.56))):
        for turn in (0, 90, 180, 270):
            block = placed((x, y, 0), turn)((a, 0, z))
            pane(model, shaded(wall, (0.82, 1.1)[count % 2]), block, (0.08, 0.04), turn, 0.2)
    pane(model, RED, (x, y, 0.9), (0.1, 0.2), 180, 0.2)
    # The watch tower is still lived in.
    turret(model, (0.29, -0.06), 6, [(0.14, 0.38, wall), (0.12, 0.9, wall)])
    turret(model, (0.29, -0.06), 6, [(0.165, 0.89, SLATE), (0.07, 1.08, SLATE), (0, 1.24, snow)])
    pane(model, LAMP, (0.29, -0.06, 0.68), (0.05, 0.1), 0, 0.112, True)
    flag(model, RED, (x - 0.16, y + 0.16, 1.2), 0.34)
    box(model, wall, (0, -0.28, 0.4), (0.24, 0.12, 0.27))
    box(model, wall, (-0.24, -0.24, 0.4), (0.3, 0.07, 0.15), -18)
    box(model, wall, (0.18, -0.22, 0.4), (0.22, 0.07, 0.18), 32)
    pane(model, DARK, (0, -0.28, 0.42), (0.12, 0.19), 0, 0.06, True)
    stairs(model, wall, (0, -0.42, 0.43), (0.14, 0.38, 0.43), 5)
    for at, height in (
        ((0.22, 0.33, 0.42), 0.42),
        ((-0.43, -0.05, 0.36), 0.36),
        ((0.33, -0.3, 0.33), 0.28),
    ):
        fir(model, PINE, shaded(PINE, 1.25), at, height)
    ice = Material("ice", "#B5E2F2")
    for floe, spot in enumerate(((-0.33, -0.66), (0.27, -0.7), (-0.62, 0.42))):
        crag(model, floe, [(0.1, 0, snow), (0.09, 0.035, ice)], 5, spot)
    dust(model, wall, snow, 0.9, 0.5)
    dust(model, cold, snow, 0.78, 0.08)
    return model


def windmill() -> Model:
    model, turf = Model(), Material("turf", "#9ACB5E")
    chalk = Material("chalk", "#F6F1E2")
    wet = Material("shingle", "#CDBF9F")
    crag(
        model, 12, [(0.72, 0, turf), (0.63, 0.05, wet), (0.61, 0.31, chalk), (0.58, 0.36, turf)], 13
    )
    lump(model, chalk, (0.63, -0.4, 0), 0.11, 2.8)
    lump(model, chalk, (-0.66, -0.3, 0), 0.1, 1.6)
    brick, at = Material("brick", "#B9593F"), (0, 0.12)
    turret(model, at, 8, [(0.23, 0.36, brick), (0.205, 0.56, brick)])
    turret(model, at, 8, [(0.24, 0.55, WOOD), (0.24, 0.58, WOOD)], lid=True)
    turret(model, at, 8, [(0.19, 0.58, CREAM), (0.135, 1.1, CREAM)])
    turret(model, at, 8, [(0.175, 1.09, SLATE), (0.135, 1.24, SLATE), (0, 1.34, SLATE)])
    pole(model, WOOD, (0, 0, HUB[2]), HUB, 0.035)
    pane(model, DARK, (*at, 0.36), (0.1, 0.15), 0, 0.213, True)
    for turn in (0, 90, 180, 270):
        pane(model, LAMP if turn == 0 else SLATE, (*at, 0.7), (0.06, 0.1), turn, 0.166, True)
    shed = house((0.22, 0.18, 0.13), [CREAM], TILE)
    pane(shed, SLATE, (0, 0, 0), (0.06, 0.1), 0, 0.09)
    model.add(shed, placed((0.33, 0.2, 0.36), -15))
    ribbon(
        model, PATH, [(0, -0.08, 0.365, 0.05), (0.02, -0.3, 0.365, 0.04), (0, -0.52, 0.365, 0.05)]
    )
    stairs(model, PLANK, (0, -0.52, 0.37), (0.11, 0.3, 0.37), 5)
    colours = "#9B72D8", "#F7CE3E", "#E8504A", "#F58FB8", "#9B72D8", "#F7CE3E"
    for row, colour in enumerate(colours):
        side, y, far = row // 3 * 2 - 1, -0.13 - row % 3 * 0.125, 0.5 - (row % 3) ** 1.6 * 0.06
        for plant in range(count := 4 - row % 3 // 2):
            x = side * (0.13 + (far - 0.17) * plant / (count - 1))
            paint = shaded(Material(f"bloom_{row}", colour), (1, 0.92)[plant % 2])
            model.cone(paint, ring(0.075, 0.355, 4, (x, y), 0.15), (x, y, 0.42))
    lump(model, BUSH, (-0.37, 0.16, 0.35), 0.12, 1.3)
    lump(model, shaded(BUSH, 1.2), (-0.24, 0.38, 0.35), 0.09)
    lump(model, Material("hay", "#EBC25C"), (0.14, 0.43, 0.35), 0.07, 1.6)
    return model


def sails() -> Model:
    """They turn about y."""
    model = Model()
    cloth, spar = Material("sail", "#FFF3D6"), Material("sail_spar", "#7A4B30")
    arm = Model()
    pole(arm, spar, (0, -0.012, 0), (0.55, -0.012, 0), 0.016)
    for paint, a, b in ((cloth, 0.12, 0.45), (Material("sail_tip", "#E0483A"), 0.45, 0.54)):
        arm.sheet(
            paint, [(a, 0, 0), (b, 0, 0), (b, 0.015, 0.1 + b * 0.1), (a, 0.015, 0.1 + a * 0.1)]
        )
    for quarter in range(4):
        c, s = cos((quarter + 0.4) * tau / 4), sin((quarter + 0.4) * tau / 4)
        for paint, points in arm.faces:
            model.face(paint, [(x * c - z * s, y, x * s + z * c) for x, y, z in points])
    model.blob(spar, (0, -0.015, 0), 0.045, sides=4, layers=1)
    return model


def _wheel(model: Model, at: Point, radius: float) -> None:
    wheel = Model()
    front, back, inside = (
        ring(radius, 0.04, 8),
        ring(radius, -0.04, 8),
        ring(radius * 0.72, 0.04, 8),
    )
    wheel.band(PLANK, front, inside)
    wheel.band(WOOD, back, front)
    wheel.face(shaded(WOOD, 0.6), ring(radius * 0.95, 0.02, 8))
    for spoke in range(4):
        wheel.face(PLANK, oblong((0, 0, 0.035), radius * 1.6, 0.022, spoke * 45))
    for x, y, _ in front:
        far = x * 1.22, y * 1.22
        wheel.sheet(PLANK, [(x, y, 0.045), (*far, 0.045), (*far, -0.04), (x, y, -0.04)])
    model.add(wheel, lambda p: (at[0] + p[0], at[1] - p[2], at[2] + p[1]))


def watermill() -> Model:
    model, turf = Model(), Material("turf", "#C2B84E")
    grey, water = Material("crag", "#ADA39C"), Material("race", "#62C4EC")
    crag(model, 21, [(0.7, 0, turf), (0.63, 0.13, grey), (0.57, 0.18, turf)])
    crag(model, 3, [(0.27, 0.1, turf), (0.21, 0.44, grey), (0.16, 0.66, grey)], 6, (0.38, 0.16))
    lump(model, grey, (-0.58, -0.36, 0), 0.13, sides=4)
    log = Material("log", "#D39A5C")
    cabin = house((0.5, 0.34, 0.34), [log, WOOD, log, WOOD, log], Material("shingle", "#B8432F"))
    box(cabin, grey, (0.14, 0.04, 0.42), (0.08, 0.08, 0.22))
    pane(cabin, Material("door", "#2F7E78"), (-0.04, 0, 0), (0.09, 0.19), 0, 0.17)
    for x, turn, out in ((-0.17, 0, 0.17), (0, 270, 0.25), (-0.1, 180, 0.17), (0.1, 180, 0.17)):
        pane(cabin, LAMP, (x, 0, 0.12), (0.08, 0.09), turn, out)
    dormer = house((0.16, 0.13, 0.1), [log], Material("shingle", "#B8432F"))
    pane(dormer, LAMP, (0, 0, 0.035), (0.06, 0.075), 270, 0.08)
    cabin.add(dormer, placed((-0.02, -0.09, 0.35), 90))
    model.add(cabin, placed((-0.1, 0.02, 0.18)))
    _wheel(model, (0.18, -0.25, 0.37), 0.195)
    # A spring on the rock feeds a flume, which pours over the wheel and runs to the sea.
    model.face(water, ring(0.09, 0.666, 5, (0.38, 0.16)))
    model.rod(WOOD, (0.38, 0.08, 0.625), (0.33, -0.25, 0.585), 0.055)
    race = [(0.38, 0.12, 0.675), (0.33, -0.255, 0.63), (0.35, -0.32, 0.19), (0.3, -0.5, 0.19)]
    ribbon(model, water, [(*at, 0.03 + step * 0.008) for step, at in enumerate(race)])
    ribbon(
        model, water, [(0.3, -0.5, 0.19, 0.054), (0.33, -0.6, 0.16, 0.05), (0.36, -0.7, 0, 0.07)]
    )
    model.face(water, [(x, -0.3 + y * 0.6, z) for x, y, z in ring(0.21, 0.186, 6, (0.22, 0))])
    for x, z in ((-0.34, 0.21), (-0.26, 0.21), (-0.3, 0.275)):
        model.rod(WOOD, (x, -0.22, z), (x - 0.02, -0.39, z), 0.048)
        model.faces[-2:] = [(Material("cut", "#F2D39A"), points) for _, points in model.faces[-2:]]
    ribbon(model, PATH, [(-0.14, -0.15, 0.185, 0.045), (-0.08, -0.52, 0.185, 0.055)])
    spike(model, WOOD, (-0.3, 0.32, 0.17), (-0.3, 0.32, 1.1), 0.06)
    crown(model, Material("maple", "#F28A26"), (-0.28, 0.32, 0.98), 0.27)
    crown(model, Material("amber", "#F7BC38"), (-0.44, 0.22, 0.8), 0.19)
    crown(model, Material("russet", "#DD5528"), (-0.14, 0.44, 0.8), 0.2)
    fir(model, PINE, shaded(PINE, 1.25), (0.17, 0.42, 0.17), 0.7)
    lump(model, Material("russet", "#DD5528"), (-0.47, -0.05, 0.17), 0.09)
    lump(model, Material("maple", "#F28A26"), (0.03, -0.42, 0.18), 0.05)
    lump(model, grey, (0.55, -0.3, 0), 0.16, 1.7)
    stairs(model, PLANK, (-0.08, -0.52, 0.19), (0.12, 0.22, 0.19), 3)
    return model


def village() -> Model:
    model, turf = Model(), Material("turf", "#A9B94F")
    tufa, paving = Material("tufa", "#CFA873"), Material("paving", "#EDD6A4")
    crag(model, 30, [(0.72, 0, turf), (0.66, 0.11, tufa), (0.62, 0.15, turf)], 10)
    crag(model, 5, [(0.46, 0.14, paving), (0.41, 0.44, tufa)], 8, (0, 0.14), 0.85)
    ochre, rose = Material("ochre", "#F5C462"), Material("rose", "#F2A68C")
    homes = (
        ((-0.25, -0.38, 0.15), -20, (0.24, 0.17, 0.2), CREAM),
        ((0.25, -0.37, 0.15), 22, (0.22, 0.17, 0.17), rose),
        ((0.49, -0.08, 0.15), 75, (0.22, 0.17, 0.25), CREAM),
        ((-0.49, -0.08, 0.15), -70, (0.22, 0.17, 0.24), ochre),
        ((-0.22, 0.06, 0.44), -80, (0.22, 0.18, 0.21), rose),
        ((0.25, 0.08, 0.44), 15, (0.2, 0.18, 0.19), ochre),
        ((-0.06, 0.33, 0.44), 0, (0.34, 0.19, 0.26), CREAM),
        ((0.2, 0.5, 0.15), 160, (0.22, 0.16, 0.2), rose),
    )
    for count, (at, turn, size, wall) in enumerate(homes):
        home = house(size, [wall], shaded(TILE, (1, 0.88, 1.1)[count % 3]), 0.42)
        pane(home, WOOD, (-0.045, 0, 0), (0.05, 0.1), 0, size[1] / 2)
        for x, side, out in ((0.05, 0, size[1]), (0, 90, size[0]), (0, 270, size[0])):
            pane(home, LAMP, (x, 0, size[2] - 0.11), (0.048, 0.06), side, out / 2)
        model.add(home, placed(at, turn))
    x, y = 0.04, 0.17
    shaft = [(0.12, 0.44, CREAM), (0.115, 1.0, CREAM), (0.135, 1.02, tufa), (0.115, 1.04, tufa)]
    turret(model, (x, y), 4, [*shaft, (0.115, 1.25, CREAM)])
    turret(model, (x, y), 4, [(0.15, 1.24, TILE), (0, 1.5, TILE)])
    for turn in (0, 90, 180, 270):
        pane(model, DARK, (x, y, 1.05), (0.085, 0.15), turn, 0.082, True)
        pane(model, ochre, (x, y, 1.07), (0.045, 0.07), turn, 0.087, True)
    model.face(SLATE, [(x + a, y - 0.09, 0.86 + b) for a, b, _ in ring(0.05, 0, 6)])
    pane(model, WOOD, (x, y, 0.44), (0.08, 0.15), 0, 0.086, True)
    stairs(model, paving, (0, -0.19, 0.445), (0.14, 0.28, 0.295), 4)
    stairs(model, paving, (0, -0.56, 0.155), (0.16, 0.2, 0.155), 2)
    model.face(paving, oblong((0, -0.51, 0.154), 0.16, 0.12))
    lump(model, tufa, (-0.52, -0.47, 0), 0.13)
    lump(model, tufa, (0.68, 0.18, 0), 0.11, 1.3)
    lump(model, BUSH, (0.42, -0.26, 0.15), 0.07, 1.5)
    lump(model, Material("creeper", "#D9579B"), (-0.16, -0.17, 0.4), 0.07, 1.2)
    flag(model, ochre, (x, y, 1.47), 0.15)
    for a, b, z in ((-0.42, 0.28, 0.15), (0.46, 0.24, 0.15), (-0.28, 0.47, 0.15)):
        turret(model, (a, b), 4, [(0.04, z, PINE), (0.075, z + 0.15, PINE), (0, z + 0.55, PINE)])
    return model


def jetty() -> Model:
    model = Model()
    for at in range(7):
        paint, y = shaded(PLANK, (1, 0.88, 0.95)[at % 3]), (0.004, -0.004)[at % 2]
        model.face(paint, oblong((0.055 + at * 0.115, y, 0.1), 0.104, 0.2))
    box(model, WOOD, (0.4, 0, 0.066), (0.8, 0.184, 0.028))
    for x, y in ((0.1, -0.1), (0.1, 0.1), (0.43, -0.1), (0.43, 0.1), (0.76, -0.1)):
        box(model, WOOD, (x, y, 0), (0.036, 0.036, 0.15))
    box(model, WOOD, (0.76, 0.1, 0), (0.03, 0.03, 0.31))
    lantern(model, (0.76, 0.1, 0.31), 0.042)
    box(model, shaded(PLANK, 1.12), (0.27, 0.04, 0.1), (0.07, 0.07, 0.065), 20)
    return model


def boat() -> Model:
    model, hull = Model(), Material("hull", "#D8503C")
    plan = (-0.25, -0.07), (-0.08, -0.11), (0.13, -0.095), (0.3, 0)
    plan_all = [*plan, *((x, -y) for x, y in plan[2::-1])]
    keel, rail, inner, floor = (
        [(x * long, y * wide, z + sheer * x * x) for x, y in plan_all]
        for long, wide, z, sheer in (
            (0.82, 0.72, 0, 0),
            (1, 1, 0.075, 0.4),
            (0.9, 0.8, 0.075, 0.4),
            (0.86, 0.72, 0.035, 0),
        )
    )
    model.band(hull, keel, rail)
    model.band(CREAM, rail, inner)
    model.band(WOOD, inner, floor)
    model.face(PLANK, floor)
    pole(model, WOOD, (0.08, 0, 0.03), (0.08, 0, 0.54), 0.011)
    canvas = Material("canvas", "#FFF3D6")
    tack, head, clew, belly = (
        (0.07, 0, 0.15),
        (0.07, 0, 0.52),
        (-0.17, 0.11, 0.17),
        (-0.04, 0.09, 0.31),
    )
    for a, b in ((tack, head), (head, clew), (clew, tack)):
        model.sheet(canvas, [a, b, belly])
    model.sheet(canvas, [(0.29, 0, 0.12), (0.09, 0, 0.47), (0.12, 0.05, 0.14)])
    model.sheet(hull, [(0.08, 0, 0.57), (0.08, 0, 0.52), (-0.03, 0.02, 0.55)])
    pot = Material("pot", "#C9703F")
    turret(model, (-0.14, -0.025), 4, [(0.03, 0.035, pot), (0.045, 0.11, pot)], lid=True)
    spike(model, WOOD, (-0.14, -0.025, 0.11), (-0.14, -0.025, 0.22), 0.013)
    crown(model, Material("sapling", "#62BE45"), (-0.15, -0.035, 0.215), 0.065)
    return model


def models() -> dict[str, Model]:
    makers = lighthouse, castle, windmill, watermill, village, jetty, boat
    built = {make.__name__: trimmed(make()) for make in makers}
    return built | {"sails": sails()} | wonders.models()
