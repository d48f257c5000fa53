"""The tiles that mean something in play. They keep one shape in every theme, to be learnt once."""

from canvas import Canvas, wave
from palette import INK, RED, SLATE, WHITE

ONE_WAY = ("solid-top",)


def ladder(shades, top):
    canvas = Canvas()
    for y in (1, 6, 11):
        canvas.box(3, y, 10, 3, shades[0])
        canvas.box(3, y, 10, 2, shades[3])
        canvas.box(3, y, 10, 1, shades[4])
    for x in (1, 11):
        canvas.box(x, 0, 4, 16, shades[0])
        canvas.box(x + 1, 0, 2, 16, shades[3])
        canvas.box(x + 1, 0, 1, 16, shades[4])
    if top:
        canvas.box(0, 0, 16, 5, shades[0])
        canvas.plate(0, 1, 16, 3, shades[3:])
    return canvas


def spikes():
    canvas = Canvas()
    for left in (0, 8):
        for y in range(3, 16):
            half = min(3, (y + 1) // 4)
            shades = (RED[2], RED[4]) if y < 9 else (SLATE[3], SLATE[5])
            canvas.box(left + 4 - half, y, half, 1, shades[1])
            canvas.box(left + 4, y, max(1, half - 1), 1, shades[0])
        canvas.dot(left + 3, 3, WHITE)
    return canvas.outline(INK)


def cracked(shades):
    canvas = Canvas(fill=shades[0])
    canvas.plate(1, 1, 14, 14, shades[2:5])
    canvas.box(1, 1, 3, 1, shades[5])
    cracks = (
        [(9, 1), (7, 4), (9, 7), (6, 10), (7, 14)],
        [(1, 7), (3, 6), (7, 9)],
        [(9, 7), (12, 9), (14, 8)],
    )
    for crack in cracks:
        canvas.line([(x + 1, y) for x, y in crack if x < 14], shades[4])
    for crack in cracks:
        canvas.line(crack, shades[0])
    return canvas


def vault(shades):
    """The dressed stone that lines hidden rooms."""
    canvas = Canvas(fill=INK)
    canvas.plate(0, 0, 16, 16, shades[:3])
    canvas.plate(4, 4, 8, 8, shades[2::-1])
    canvas.box(7, 7, 2, 2, shades[3])
    return canvas


def pool(shades, frame):
    canvas = Canvas()
    for x in range(16):
        top = round(3 + wave(x + frame * 4, 16, (1, 1.2, 0)))
        for depth, colour in (
            (0, shades[5]),
            (1, shades[4]),
            (3, shades[3]),
            (7, shades[2]),
            (12, shades[1]),
        ):
            canvas.box(x, top + depth, 1, 16, colour)
    canvas.box(4, 13 - frame * 2, 2, 2, shades[4])
    canvas.dot(12, 14 - (frame + 2) % 4 * 2, shades[5])
    return canvas


def add_platform(theme, name, canvas):
    """Cuts a picture four tiles wide into a left end, two middles and a right end."""
    theme.add(name, canvas, flags=ONE_WAY)


def add_fixtures(theme, rungs, block, stone):
    theme.add("ladder", ladder(rungs, False), flags=("ladder",))
    theme.add("ladder top", ladder(rungs, True), flags=("ladder", "solid-top"))
    theme.add("spikes", spikes(), flags=("hazard",))
    theme.add("hanging spikes", spikes().flipped(), flags=("hazard",))
    theme.add("block", cracked(block), flags=("solid", "breakable"))
    theme.add("vault", vault(stone), flags=("solid",))
    theme.add("pool", *(pool(RED, frame) for frame in range(4)), flags=("hazard",))
