"""Bright alien grassland: blossom trees, giant toadstools and the wreck."""

from canvas import Canvas, wave
from fixtures import add_fixtures, add_platform
from palette import BLUE, EARTH, GREEN, HAZE, INK, PINK, RED, SLATE, TEAL, VIOLET, YELLOW
from sheet import Theme
from terrain import add_ground, add_wall, stones

from . import backdrops
from .plants import SWAY, boulders, bush, flower, foliage, frond, grass, toadstools, vine

FRINGE = "67887656776545678987656787654566"


def turf(x, depth):
    length = int(FRINGE[x])
    if depth > length:
        return None
    if depth == 0 or depth == length:
        return GREEN[1]
    if depth == length - 1:
        return GREEN[2]
    return GREEN[5] if depth == 1 and x % 8 < 5 else GREEN[4] if depth < 3 + (x % 4 == 1) else GREEN[3]


def bough():
    canvas = Canvas(64, 16)
    canvas.tube(1, 1, 62, 6, EARTH[2:5], upright=False)
    for x in range(6, 60, 8):
        canvas.box(x, 4 + x // 8 % 2, 4, 1, EARTH[2])
    for x in range(1, 63):
        canvas.box(x, 1, 1, 2 + (x % 8 in (2, 3, 4)), GREEN[3])
        canvas.dot(x, 1, GREEN[4])
    for x in (7, 25, 56):
        canvas.ball(x, 8, 2, 3, GREEN[2:4])
    return canvas.outline(EARTH[0])


def cap():
    canvas = Canvas(64, 16)
    canvas.pen.rounded_rectangle((4, 5, 59, 12), 4, PINK[4])
    for x in range(6, 59, 2):
        canvas.box(x, 10, 1, 2, PINK[2])
    for top, bottom, margin, colour in ((1, 9, 1, RED[2]), (1, 7, 1, RED[3]), (1, 2, 4, RED[4])):
        canvas.pen.rounded_rectangle((margin, top, 63 - margin, bottom), min(3, bottom - top - 1), colour)
    for x, y, size in ((9, 5, 2.6), (21, 6, 2), (28, 4, 1.6), (39, 5, 2.8), (54, 5, 2.2)):
        canvas.ball(x, y, size, size * 0.7, [RED[5]])
    return canvas.outline(RED[0])


def stalk():
    canvas = Canvas(32, 16)
    canvas.tube(11, 0, 10, 16, [EARTH[3], EARTH[4], EARTH[5]])
    canvas.box(14, 3, 1, 6, EARTH[4])
    return canvas


def trunk():
    canvas = Canvas(48, 32)
    canvas.tube(5, 0, 38, 32, [VIOLET[1], VIOLET[1], VIOLET[2], VIOLET[2]])
    for x in range(9, 42, 5):
        for y in range(32):
            if (y + x * 5) % 32 < 24:
                canvas.dot(
                    x + wave(y, 32, (1, 1.3, x)),
                    y,
                    VIOLET[3] if x < 18 else VIOLET[1] if x < 33 else VIOLET[0],
                )
    return canvas


def roots():
    canvas = Canvas(80, 32)
    canvas.shape([(21, 6), (16, 22), (4, 31), (24, 31)], VIOLET[2])
    canvas.shape([(58, 6), (63, 22), (75, 31), (56, 31)], VIOLET[1])
    canvas.paste(trunk(), 16)
    canvas.ball(40, 32, 7, 15, [VIOLET[0]])
    return canvas


def crown(columns, rows, shades):
    canvas = Canvas(columns * 16, rows * 16)
    width, height = canvas.width, canvas.height
    for index, (x, y, rx, ry) in enumerate(
        ((0.5, 0.4, 0.33, 0.38), (0.25, 0.68, 0.24, 0.28), (0.75, 0.66, 0.24, 0.29), (0.5, 0.76, 0.2, 0.22))
    ):
        foliage(canvas, int(x * width), int(y * height), int(rx * width), int(ry * height), shades, index)
    return canvas


def sapling(shades):
    canvas = Canvas(64, 80)
    for y in range(30, 80):
        half = 2 + max(0, y - 68) // 4
        canvas.tube(round(32 - half + wave(y, 56, (1, 3, 0))), y, half * 2 + 1, 1, VIOLET[1:4])
    canvas.line([(33, 58), (44, 48), (47, 38)], VIOLET[1], 2)
    canvas.paste(crown(4, 3, shades))
    return canvas


def wreck(frame):
    canvas = Canvas(96, 80)
    for puff in range(4):
        age = puff + frame / 4
        size = 3 + age * 2 if age < 3 else (4 - age) * 9
        canvas.ball(26 - age * 3 + wave(age, 2, (1, 2, 0)), 42 - age * 10, size, size * 0.8, SLATE[3:6])
    hull = Canvas(96, 80)
    hull.shape([(12, 30), (20, 30), (42, 50), (22, 54)], RED[2])
    hull.shape([(12, 30), (15, 30), (26, 52), (22, 54)], RED[3])
    for x in range(12, 90):
        half = 9 if x < 19 else 15 * (1 - ((x - 44) / 47) ** 2)
        shades = SLATE[1:4] if x < 19 else RED[1:4] if x > 72 or 28 < x < 34 else SLATE[3:6]
        hull.tube(x, round(52 + x * 0.26 - half), 1, max(1, round(half * 2)), shades, upright=False)
    hull.shape([(6, 76), (24, 64), (40, 69), (20, 79)], RED[2])
    hull.line([(6, 76), (24, 64), (40, 69)], RED[3])
    for x, y, size in ((46, 61, 5), (61, 65, 6)):
        hull.ball(x, y, size + 1.4, size + 1.4, SLATE[1:3])
        hull.ball(x, y, size, size, BLUE[1:5])
    hull.line([(59, 60), (62, 65), (60, 69)], BLUE[5])
    canvas.paste(hull.outline(INK))
    for x, size in ((88, 8), (77, 6), (67, 4)):
        canvas.ball(x, 80, size, size, EARTH[2:5])
    return canvas


def flutterer(frame):
    canvas = Canvas()
    x, y = ((6, 6), (8, 4), (10, 5), (8, 7))[frame]
    for side in (-1, 1):
        canvas.box(x + (1 if side > 0 else -2), y - 1 + frame % 2, 2, 2 - frame % 2, VIOLET[3])
    canvas.box(x, y, 1, 2, VIOLET[1])
    canvas.paste(grass(GREEN[2:5], 8, 5))
    return canvas


def make():
    theme = Theme("meadow", BLUE[4], *backdrops.meadow())
    add_ground(theme, stones(3, 13, 1.3), EARTH[1:5], 5, turf)
    add_wall(theme, stones(5, 8, 1.6), (EARTH[0], EARTH[1], EARTH[1]), 2)
    add_fixtures(theme, EARTH, YELLOW, TEAL)
    add_platform(theme, "ledge", bough())
    add_platform(theme, "perch", cap())
    theme.add("post", stalk())
    theme.add("trunk", trunk())
    theme.add("roots", roots())
    for index, shades in enumerate((PINK, TEAL)):
        theme.add(("crown", index), crown(11, 6, shades[2:]))
    theme.add("wreck", *map(wreck, range(4)))
    theme.add("blossom", sapling(PINK[2:]))
    theme.add("mint", sapling(TEAL[2:]))
    theme.add("hedge", bush(3, TEAL[1:], 1))
    theme.add("bush", bush(2, GREEN[1:], 2))
    theme.add("boulders", boulders(2, HAZE[:4]))
    theme.add("pebbles", boulders(1, HAZE[:4]))
    theme.add("frond", *(frond(TEAL[1:4], sway) for sway in SWAY), duration=320)
    theme.add("toadstools", toadstools(VIOLET[2:], EARTH[4:]))
    theme.add("flutterer", *map(flutterer, range(4)))
    for name, petals in (("pinks", PINK), ("bluebells", BLUE)):
        theme.add(name, *(flower(GREEN, petals, sway) for sway in SWAY), duration=280)
    theme.add("grass", *(grass(GREEN[1:4], 1, 9, sway) for sway in SWAY), duration=240)
    theme.add("tuft", grass(GREEN[2:5], 2, 5))
    theme.add("blades", *(grass(GREEN[2:5], 3, 7, sway) for sway in SWAY), duration=260)
    for rows in (1, 2):
        theme.add(f"vine {rows}", *(vine(rows, GREEN[1:3], PINK[3:5], sway) for sway in SWAY), duration=360)
    theme.large = ["blossom", "blossom", "mint", "hedge", "bush", "frond", "boulders"]
    theme.small = ["grass", "grass", "tuft", "pinks", "bluebells", "toadstools", "pebbles", "flutterer"]
    theme.front = ["tuft", "blades"]
    theme.hanging = ["vine 1", "vine 2"]
    theme.outdoor = {"blossom", "mint", "hedge", "bush", "flutterer", "pinks"}
    return theme
