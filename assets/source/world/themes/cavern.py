"""Crystal caves: violet rock under glowing moss."""

from canvas import Canvas, wave
from fixtures import add_fixtures, add_platform
from palette import BLUE, DUSK, EARTH, INK, PINK, SLATE, TEAL, VIOLET, WHITE, YELLOW
from sheet import Theme
from terrain import add_ground, add_wall, stones

from . import backdrops
from .plants import SWAY, boulders, frond, grass, toadstools, vine

SHARD_LEANS = (45, 90, 135, 225, 270, 315)
FRINGE = "44554447754445554444864445544455"


def moss(x, depth):
    length = int(FRINGE[x])
    if depth > length:
        return None
    if depth == 0 or depth == length:
        return TEAL[1]
    return TEAL[5 if x % 8 == 3 else 4] if depth == 1 else TEAL[3] if depth < 3 + (x % 3 == 0) else TEAL[2]


def shelf():
    canvas = Canvas(64, 16)
    for x in range(4, 60, 8):
        canvas.shape([(x, 5), (x + 7, 5), (x + 3, 8 + x * 5 % 3 * 2)], BLUE[2])
        canvas.shape([(x, 5), (x + 3, 5), (x + 3, 8 + x * 5 % 3 * 2)], BLUE[3])
    canvas.plate(1, 1, 62, 5, (BLUE[2], BLUE[4], BLUE[5]))
    for x in range(6, 60, 16):
        canvas.line([(x + 2, 2), (x, 4)], BLUE[5])
    return canvas.outline(BLUE[0])


def slab():
    canvas = Canvas(64, 16)
    canvas.shape([(1, 1), (62, 1), (62, 5), (55, 11), (8, 11), (1, 5)], VIOLET[1])
    canvas.box(2, 4, 60, 3, VIOLET[2])
    for x in range(1, 63):
        for y in range(1, int(FRINGE[x % 16]) + 1):
            canvas.dot(x, y, moss(x % 16, y))
    return canvas.outline(INK)


def pillar():
    canvas = Canvas(32, 16)
    for y in range(16):
        half = round(7 + wave(y, 16, (1, 1, 1)))
        canvas.tube(16 - half, y, half * 2, 1, [VIOLET[0], VIOLET[1], VIOLET[1]])
    return canvas


def cluster(columns, rows, shades, frame):
    canvas = Canvas(columns * 16, rows * 16)
    width, height = canvas.width, canvas.height
    for place, length, lean in (
        (0.42, 0.72, -17),
        (0.6, 0.62, 22),
        (0.5, 0.94, 3),
        (0.36, 0.36, -40),
        (0.64, 0.32, 42),
    ):
        canvas.crystal(
            width * place, height, height * length, max(1.6, width * (0.04 + length * 0.07)), lean, shades
        )
    x, y, reach = width // 2, height // 5, (0, 0, 0, 1, 2, 1)[frame]
    if reach:
        canvas.line([(x - reach, y), (x + reach, y)], WHITE)
        canvas.line([(x, y - reach), (x, y + reach)], WHITE)
    return canvas


def shards(lean, shades):
    """Great crystals that lean out of the geode's wall, rooted in the middle of the picture."""
    canvas = Canvas(256, 256)
    for turn, length, half in ((-18, 104, 10), (17, 92, 9), (0, 126, 13), (-32, 62, 7), (30, 56, 7)):
        canvas.crystal(128, 128, length, half, lean + turn, shades)
    return canvas


def dripstone(rows):
    canvas = Canvas(16, rows * 16)
    for middle, length, half in ((11, rows * 8, 4), (6, rows * 16 - 2, 5)):
        for y in range(length):
            width = max(1, round(half * 2 * (1 - y / length) ** 1.3))
            canvas.tube(middle - width // 2, y, width, 1, [VIOLET[0], VIOLET[1], VIOLET[1]])
    return canvas


def drip(frame):
    canvas = Canvas(16, 48)
    canvas.paste(dripstone(1))
    canvas.box(6, (14, 14, 15, 20, 30, 44)[frame], 1, 1 + (frame > 0), BLUE[4])
    return canvas


def lantern_caps(frame):
    canvas = Canvas(48, 48)
    for x, top, size in ((20, 15, 13), (36, 31, 8), (9, 37, 6)):
        for y in range(top, 48):
            canvas.tube(round(x - 2 + wave(y - top, 40, (1, 2, 0))), y, 2 + size // 4, 1, DUSK[2:4])
        canvas.ball(x, top + 1, size - 1, 2.5, [PINK[3 if frame in (1, 2) else 2]])
        canvas.ball(x, top, size, size * 0.75, PINK[:3], below=0.1)
        for u, v in ((-0.5, 0.25), (0, 0.5), (0.4, 0.2)):
            canvas.box(int(x + u * size), int(top - v * size), 2, 1, PINK[4])
        canvas.dot(x + size * 0.6, top + 4 + frame * 2, PINK[4])
    return canvas


def ribs():
    canvas = Canvas(64, 32)
    for index, x in enumerate(range(4, 42, 8)):
        top = 6 + abs(index - 2) * 4
        canvas.pen.arc((x, top, x + 20, 62 - top), 180, 275, DUSK[3], 2)
    canvas.ball(53, 28, 9, 7, DUSK[2:5])
    canvas.ball(55, 27, 2.5, 2.5, [SLATE[0]])
    return canvas


def make():
    theme = Theme("cavern", DUSK[1], *backdrops.cavern())
    add_ground(theme, stones(11, 10, 0.8), VIOLET[:4], 4, moss)
    add_wall(theme, stones(7, 7, 1.5), (SLATE[0], SLATE[1], SLATE[1]), 2)
    add_fixtures(theme, EARTH, YELLOW, BLUE)
    add_platform(theme, "ledge", shelf())
    add_platform(theme, "perch", slab())
    theme.add("post", pillar())
    for name, shades in (("blue", BLUE), ("pink", PINK), ("teal", TEAL)):
        theme.add(f"{name} cluster", *(cluster(3, 3, shades, frame) for frame in range(6)))
        theme.add(f"{name} sprig", cluster(2, 2, shades, 0))
        theme.add(f"{name} pendant", cluster(2, 2, shades[1:], 0).flipped())
    theme.add("heart", *(cluster(11, 13, PINK[1:], frame) for frame in range(6)))
    for lean in SHARD_LEANS:
        theme.add(("shards", lean), shards(lean, (PINK if lean % 90 else BLUE)[:4]))
    theme.add("spire", *(cluster(6, 7, BLUE[1:], frame) for frame in range(6)))
    theme.add("lantern caps", *map(lantern_caps, range(4)), duration=300)
    theme.add("ribs", ribs())
    theme.add("frond", *(frond(TEAL[1:4], sway) for sway in SWAY), duration=400)
    theme.add("toadstools", toadstools(BLUE[2:], DUSK[3:5]))
    theme.add("pebbles", boulders(1, VIOLET[:3]))
    theme.add("grass", grass(TEAL[1:4], 1, 8))
    theme.add("tuft", grass(TEAL[2:5], 2, 5))
    theme.add("drip", *map(drip, range(6)), duration=130)
    for rows in (1, 2):
        theme.add(f"dripstone {rows}", dripstone(rows))
    theme.add("glow worms", *(vine(2, TEAL[1:3], TEAL[4:], sway) for sway in SWAY), duration=400)
    theme.large = [
        "blue cluster",
        "pink cluster",
        "lantern caps",
        "lantern caps",
        "teal sprig",
        "pink sprig",
        "blue sprig",
        "frond",
    ]
    theme.small = ["grass", "grass", "toadstools", "pebbles", "tuft"]
    theme.front = ["tuft"]
    theme.hanging = [
        "dripstone 1",
        "dripstone 2",
        "dripstone 2",
        "drip",
        "glow worms",
        "glow worms",
        "blue pendant",
        "pink pendant",
    ]
    return theme
