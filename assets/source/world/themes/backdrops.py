"""The far and near backdrops. Neighbouring shades keep them behind the play.

Those with a horizon run far below it, so that parallax never shows their lower edge.
"""

from random import Random

from canvas import Canvas, wave
from palette import BLUE, DUSK, HAZE, PINK, TEAL, VIOLET, WHITE
from sheet import Backdrop

GLOW = PINK[1]
WIDTH, HEIGHT, HORIZON = 640, 1296, 848


def ridge(canvas, base, terms, colour, rim=None):
    """Fills under a wavy line, and gives its height in each column."""
    tops = [round(base + wave(x, canvas.width, *terms)) for x in range(canvas.width)]
    for x, top in enumerate(tops):
        canvas.box(x, top, 1, canvas.height, colour)
        if rim:
            canvas.box(x, top, 1, 2, rim)
    return tops


def cloud(canvas, x, y, size, shade, light):
    for left in canvas.wrapped(x):
        for colour, lift in ((shade, 0), (light, 3)):
            for u, radius in ((-1.7, 0.4), (-0.9, 0.75), (0, 1), (1, 0.65), (1.8, 0.35)):
                canvas.ball(
                    left + u * size - lift / 2,
                    y - lift,
                    size * radius * 1.1,
                    max(1, size * radius - lift),
                    [colour],
                    below=0,
                )


def peak(canvas, x, top, half, shade, light):
    foot = HORIZON + 20
    for middle in canvas.wrapped(x):
        for y in range(top, foot):
            reach = 2 + half * ((y - top) / (foot - top)) ** 0.9 + wave(y + x, 37, (1, 1.2, 0))
            split = wave(y + x, 46, (1, 0.25, 0), (2, 0.1, 1)) * reach
            canvas.line([(middle - reach, y), (middle + reach, y)], shade)
            canvas.line([(middle - reach, y), (middle + split, y)], light)


def ringed_planet(canvas, x, y, size, shades, ring):
    bounds = (x - size * 1.9, y - size * 0.35, x + size * 1.9, y + size * 0.35)
    canvas.pen.arc(bounds, 180, 360, ring, 2)
    canvas.ball(x, y, size, size, shades)
    canvas.pen.arc(bounds, 0, 180, ring, 3)


def meadow():
    far = Canvas(WIDTH, HEIGHT)
    far.bands([(0, BLUE[4]), (HORIZON - 70, BLUE[5])], 24)
    ringed_planet(far, 250, HORIZON - 104, 22, [DUSK[4], DUSK[5], PINK[5]], HAZE[5])
    for index, x in enumerate((70, 420, 560, 170, 340, 30, 500, 230, 610, 380, 110, 470, 280)):
        cloud(far, x, HORIZON - 84 - index * 36, 11 + index * 5 % 9, BLUE[5], WHITE)
    for x, height, half in ((40, 62, 80), (150, 44, 70), (340, 78, 95), (420, 50, 70), (540, 66, 90)):
        peak(far, x, HORIZON - height, half, HAZE[4], HAZE[5])
    ridge(far, HORIZON - 4, [(3, 6, 0), (7, 3, 1)], HAZE[4])

    near = Canvas(512, HEIGHT)
    tops = ridge(near, HORIZON - 6, [(2, 10, 0), (5, 5, 2)], HAZE[3])
    for x, height, size in (
        (40, 40, 20),
        (72, 20, 11),
        (200, 30, 15),
        (330, 52, 24),
        (366, 26, 12),
        (455, 18, 10),
    ):
        near.box(x - size // 7, tops[x] - height, 2 * (size // 7), height + 4, HAZE[3])
        near.ball(x, tops[x] - height, size, size * 0.55, [HAZE[3]], below=0.2)
        for u, v in ((-0.5, 0.15), (-0.1, 0.35), (0.35, 0.18)):
            near.ball(x + u * size, tops[x] - height - v * size, size / 8, size / 12, [HAZE[4]])
    for base, count, colour in ((38, 3, HAZE[2]), (104, 4, HAZE[1])):
        tops = ridge(near, HORIZON + base, [(count, 7, base), (7, 2, 0)], colour)
        for x in range(0, 512, 16):
            for middle in near.wrapped(x):
                near.ball(middle, tops[x] + 2, 7 + x * 7 % 5, 4 + x * 3 % 7, [colour])
    return Backdrop(far, (0.2, 0.4), HORIZON), Backdrop(near, (0.5, 0.65), HORIZON)


def column(canvas, x, half, phase, colour, rim):
    """A pillar of dripstone that repeats downwards; gives its two edges in each row."""
    edges = []
    for y in range(canvas.height):
        middle = x + wave(y, canvas.height, (1, 7, phase * 2))
        reach = half + wave(y, canvas.height, (1, half * 0.5, phase), (3, half * 0.2, phase), (11, 1.3, 0))
        edges.append((round(middle - reach), round(middle + reach)))
        for left in canvas.wrapped(edges[-1][0]):
            canvas.box(left, y, max(1, edges[-1][1] - edges[-1][0]), 1, colour)
            canvas.box(left, y, 1 + (y // 7 % 3 > 0), 1, rim)
    return edges


def cavern():
    far, random = Canvas(384, 320, DUSK[1]), Random(2)
    for x, half, phase in ((40, 20, 0), (135, 11, 2), (230, 26, 4), (320, 9, 1)):
        edges = column(far, x, half, phase, BLUE[0], BLUE[0])
        for y in range(50 + phase * 9, 290, 90):
            side = random.choice((0, 1))
            for length, lean in ((34, 35), (22, 70)):
                far.crystal(
                    edges[y][side],
                    y,
                    length,
                    4,
                    lean if side else -lean,
                    [BLUE[0], BLUE[0], BLUE[1], BLUE[1]],
                )
    for _ in range(50):
        far.dot(random.randrange(384), random.randrange(320), random.choice((DUSK[2], DUSK[2], TEAL[2])))

    near = Canvas(512, 384)
    for x, half, phase in ((110, 24, 1), (370, 17, 4)):
        edges = column(near, x, half, phase, DUSK[0], TEAL[0])
        for index, y in enumerate(range(60, 370, 74)):
            side = (index + phase) % 2
            for length, lean in ((30, 30), (20, 68)):
                near.crystal(
                    edges[y][side] + (-6 if side else 6),
                    y,
                    length,
                    4,
                    lean if side else -lean,
                    [DUSK[0], TEAL[0], TEAL[1], TEAL[1]],
                )
    return Backdrop(far, (0.3, 0.3)), Backdrop(near, (0.6, 0.6))


def foundry():
    far, random = Canvas(WIDTH, HEIGHT), Random(6)
    far.bands([(0, VIOLET[0]), (HORIZON - 220, VIOLET[1]), (HORIZON - 96, GLOW), (HORIZON - 40, PINK[2])], 28)
    for _ in range(240):
        far.dot(
            random.randrange(WIDTH),
            random.randrange(HORIZON - 140),
            random.choice((VIOLET[2], VIOLET[3], VIOLET[4])),
        )
    ringed_planet(far, 470, HORIZON - 270, 26, VIOLET[1:4], VIOLET[4])
    far.ball(200, HORIZON - 34, 34, 34, [PINK[3]])
    for x, rise, size in (
        (160, 48, 50),
        (250, 34, 40),
        (420, 66, 70),
        (560, 44, 50),
        (70, 112, 60),
        (330, 128, 80),
    ):
        far.ball(x, HORIZON - rise, size, 2.5, [GLOW])
    ridge(far, HORIZON - 12, [(2, 7, 1), (5, 6, 0), (13, 2, 0)], GLOW)

    near = Canvas(512, HEIGHT)
    for base, colour, lights in ((10, VIOLET[1], GLOW), (74, VIOLET[0], VIOLET[1])):
        x, floor = 0, HORIZON + base
        near.box(0, floor, 512, HEIGHT, colour)
        while x < 480:
            width, height = random.choice((22, 30, 38)), random.randint(10, 42)
            near.box(x, floor - height, width, height, colour)
            style = random.randrange(4)
            if style == 0:
                near.ball(x + width / 2, floor - height, width / 2, width / 3, [colour])
            elif style == 1:
                for left, rise in ((3, 38), (13, 24)):
                    near.box(x + left, floor - height - rise, 5, rise, colour)
                    near.box(x + left - 1, floor - height - rise + 2, 7, 2, colour)
            elif style == 2:
                top = floor - height - 30
                near.box(x + 6, top - 8, 2, 38, colour)
                near.line([(x, top), (x + 7, top - 8), (x + 30, top), (x, top)], colour)
                near.box(x + 27, top, 1, 12, colour)
            for left in range(x + 4, x + width - 4, 6):
                if random.random() < 0.6:
                    near.box(left, floor - height + 7, 2, 3, lights)
            x += width + random.choice((0, 6, 18))
    return Backdrop(far, (0.2, 0.4), HORIZON), Backdrop(near, (0.5, 0.65), HORIZON)
