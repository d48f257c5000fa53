"""A derelict base at dusk: steel plate, rust, and machines that have not quite stopped."""

import math

from canvas import Canvas, dither
from fixtures import add_fixtures, add_platform
from palette import BLUE, CLEAR, DUSK, EARTH, GREEN, INK, ORANGE, RED, SLATE, TEAL, VIOLET, YELLOW
from sheet import Theme
from terrain import add_ground, add_wall, panels

from . import backdrops
from .plants import SWAY, grass, vine

PLATES = [
    (0, 0, 16, 16),
    (16, 0, 16, 8),
    (16, 8, 8, 8),
    (24, 8, 8, 8),
    (0, 16, 8, 8),
    (8, 16, 8, 8),
    (0, 24, 16, 8),
    (16, 16, 16, 8),
    (16, 24, 16, 8),
]


def deck(x, depth):
    if depth in (3, 4, 5):
        return YELLOW[1 + (depth == 3)] if (x + depth) % 8 < 4 else SLATE[0]
    return {0: INK, 1: SLATE[5], 2: SLATE[4], 6: SLATE[3], 7: SLATE[0]}.get(depth)


def catwalk(shades):
    canvas = Canvas(64, 16)
    for x in range(0, 64, 8):
        canvas.line([(x, 4), (x + 4, 8), (x + 8, 4)], shades[1])
    canvas.box(3, 8, 58, 1, shades[1])
    canvas.box(0, 0, 64, 5, INK)
    canvas.plate(1, 1, 62, 3, shades[1:])
    return canvas


def truss():
    canvas = Canvas(32, 16)
    canvas.line([(10, 0), (21, 15)], EARTH[1])
    canvas.line([(21, 0), (10, 15)], EARTH[2])
    for x in (8, 21):
        canvas.tube(x, 0, 3, 16, EARTH[:3])
    return canvas


def tank():
    canvas = Canvas(48, 64)
    canvas.ball(22, 16, 18, 10, EARTH[1:4])
    canvas.tube(4, 16, 36, 40, EARTH[1:4])
    for y in (16, 34, 53):
        canvas.tube(3, y, 38, 3, SLATE[:3])
        for x in range(6, 40, 5):
            canvas.dot(x, y + 1, SLATE[3])
    for x in (7, 33):
        canvas.tube(x, 56, 4, 8, SLATE[:3])
    canvas.tube(42, 26, 4, 38, SLATE[:4])
    canvas.box(40, 26, 4, 3, SLATE[2])
    canvas.ball(16, 26, 4, 4, SLATE[3:5])
    canvas.line([(16, 26), (17, 24)], RED[1])
    return canvas


def console(frame):
    canvas = Canvas(32, 32)
    canvas.plate(3, 8, 26, 24, SLATE[:3])
    canvas.box(6, 11, 20, 10, TEAL[0])
    canvas.line([(x, 16 + math.sin((x + frame * 2) * math.tau / 8) * 2) for x in range(7, 25)], TEAL[3])
    for index in range(4):
        canvas.box(7 + index * 5, 24, 3, 2, GREEN[3] if index == frame else SLATE[0])
    return canvas


def lamp(lit):
    canvas = Canvas(16, 48)
    canvas.tube(3, 6, 2, 42, SLATE[:3])
    canvas.plate(1, 42, 6, 6, SLATE[:3])
    canvas.plate(3, 4, 12, 3, SLATE[:3])
    canvas.box(8, 7, 6, 2, YELLOW[4] if lit else ORANGE[1])
    return canvas


def dish():
    canvas = Canvas(48, 48)
    canvas.shape([(24, 22), (15, 47), (33, 47)], SLATE[1])
    canvas.line([(24, 22), (15, 47)], SLATE[2])
    canvas.pen.chord((4, -2, 42, 32), 20, 215, SLATE[2])
    canvas.line([(7, 4), (40, 20)], SLATE[4], 2)
    canvas.line([(14, 7), (30, 2), (32, 16)], SLATE[3])
    canvas.box(29, 1, 2, 2, RED[3])
    return canvas


def drums():
    canvas = Canvas(32, 16)
    for x, top, shades in ((4, 2, TEAL[:3]), (16, 5, RED[:2])):
        canvas.tube(x, top, 11, 16, shades)
        for y in (top + 2, 13):
            canvas.box(x, y, 11, 1, shades[0])
    return canvas


def vent(frame):
    canvas = Canvas(16, 32)
    for puff in range(3):
        age = puff + frame / 4
        size = 1.5 + age * 1.5
        canvas.ball(8 + math.sin(age * 3), 24 - age * 7, size, size * 0.8, DUSK[3:4])
    # Steam thins as it rises.
    for y in range(32):
        for x in range(16):
            if dither(x, y) > y / 36:
                canvas.dot(x, y, CLEAR)
    canvas.tube(5, 26, 6, 6, SLATE[:4])
    canvas.tube(4, 24, 8, 2, SLATE[1:4])
    return canvas


def scrap():
    canvas = Canvas()
    canvas.pen.arc((1, 8, 11, 18), 0, 360, EARTH[3], 2)
    canvas.line([(8, 15), (14, 10)], SLATE[3], 2)
    return canvas


def railing():
    canvas = Canvas()
    canvas.box(0, 8, 16, 1, SLATE[3])
    for x in (1, 14):
        canvas.box(x, 8, 1, 8, SLATE[2])
    return canvas


def chain(rows):
    canvas = Canvas(16, rows * 16)
    for y in range(0, rows * 16 - 10, 6):
        canvas.pen.rectangle((6, y, 8, y + 3), outline=SLATE[2])
        canvas.box(7, y + 3, 1, 4, SLATE[3])
    canvas.pen.arc((4, y + 6, 10, y + 12), 270, 180, SLATE[3])
    return canvas


def beacon(frame):
    canvas = Canvas()
    canvas.ball(8, 3, 3, 4, RED[2:5] if frame else RED[:2])
    canvas.plate(4, 0, 8, 3, SLATE[1:4])
    return canvas


def fan(frame):
    canvas = Canvas(32, 32)
    canvas.plate(1, 1, 30, 30, DUSK[:3])
    canvas.ball(16, 16, 13, 13, [INK])
    for blade in range(4):
        start = blade * 90 + frame * 30
        canvas.pen.pieslice((4, 4, 27, 27), start, start + 40, SLATE[2])
    canvas.ball(16, 16, 3, 3, SLATE[1:4])
    return canvas


def pilaster():
    canvas = Canvas(16, 32, DUSK[0])
    canvas.box(2, 0, 12, 32, SLATE[0])
    for x in (3, 11):
        canvas.box(x, 0, 2, 32, DUSK[1])
    canvas.line([(5, 0), (10, 8), (5, 16), (10, 24), (5, 31)], DUSK[1])
    canvas.plate(2, 13, 12, 5, (SLATE[0], DUSK[1], DUSK[2]))
    return canvas


def window():
    canvas = Canvas(48, 32)
    canvas.bands([(0, VIOLET[1]), (16, backdrops.GLOW)], 8)
    canvas.pen.rectangle((0, 0, 47, 31), outline=DUSK[2])
    canvas.pen.rectangle((1, 1, 46, 30), outline=SLATE[0], width=2)
    for x in (15, 31):
        canvas.box(x, 1, 2, 30, SLATE[0])
    canvas.shape([(33, 3), (44, 3), (44, 14), (40, 8), (37, 10)], DUSK[0])
    return canvas


def pipes():
    canvas = Canvas(64, 16)
    canvas.tube(2, 3, 60, 6, TEAL[:2], upright=False)
    canvas.tube(2, 11, 60, 3, DUSK[:3], upright=False)
    for x in (0, 30, 60):
        canvas.plate(x, 1, 4, 14, SLATE[:3])
    return canvas


def starship():
    canvas = Canvas(112, 240)
    for side in (-1, 1):
        fin = [(20, 150), (50, 196), (52, 239), (44, 239), (38, 212), (20, 204)]
        canvas.shape([(56 + side * x, y) for x, y in fin], RED[2 if side > 0 else 3])
    for y in range(212, 230):
        half = 10 + (y - 212) // 2
        canvas.tube(56 - half, y, half * 2, 1, SLATE[1:4])
    for y in range(2, 214):
        half = max(1, round(28 * (1 - (abs(y - 122) / 121) ** (2.4 if y < 122 else 4))))
        painted = y < 44 or 150 < y < 162 or 166 < y < 170
        shades = RED[1:5] if painted else SLATE[1:5] if y % 32 == 16 else [*SLATE[2:6], SLATE[5]]
        canvas.tube(56 - half, y, half * 2, 1, shades)
    for y in (66, 96, 128):
        canvas.ball(56, y, 10, 10, SLATE[1:4])
        canvas.ball(56, y, 7.5, 7.5, BLUE[1:6])
    canvas.tube(53, 176, 6, 64, RED[1:4])
    return canvas.outline(INK)


def make():
    theme = Theme("foundry", VIOLET[0], *backdrops.foundry())
    add_ground(theme, panels(PLATES), SLATE[1:5], 2, deck, rough=False)
    add_wall(
        theme, panels([(0, 0, 32, 16), (0, 16, 16, 16), (16, 16, 16, 16)]), (SLATE[0], DUSK[0], DUSK[1]), 0
    )
    add_fixtures(theme, ORANGE, YELLOW, TEAL)
    add_platform(theme, "ledge", catwalk(SLATE[2:]))
    add_platform(theme, "perch", catwalk(ORANGE[1:5]))
    theme.add("post", truss())
    for draw in (tank, dish, drums, scrap, railing, pilaster, window, pipes, starship):
        theme.add(draw.__name__, draw())
    theme.add("console", *map(console, range(4)))
    theme.add("lamp", *map(lamp, (1, 1, 1, 0, 1, 1)), duration=260)
    theme.add("vent", *map(vent, range(4)))
    theme.add("fan", *map(fan, range(3)), duration=110)
    theme.add("beacon", *map(beacon, range(2)), duration=600)
    theme.add("weeds", grass(TEAL[1:4], 4, 7))
    theme.add("creeper", *(vine(2, TEAL[1:3], TEAL[2:4], sway) for sway in SWAY), duration=400)
    for rows in (2, 3):
        theme.add(f"chain {rows}", chain(rows))
    theme.large = ["tank", "dish", "console", "lamp", "lamp", "drums", "vent"]
    theme.small = ["scrap", "weeds", "weeds", "railing", "railing", "railing"]
    theme.front = ["weeds"]
    theme.hanging = ["chain 2", "chain 3", "beacon", "creeper"]
    theme.mounted = ["fan", "window", "window", "pipes"]
    theme.outdoor, theme.above_ground = {"dish"}, {"window"}
    return theme
