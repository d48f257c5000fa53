"""The title: slanted block letters under a comet."""

from PIL import ImageDraw

from effects import SPARKLES
from palette import BLUE, CLEAR, INK, ORANGE, PINK, RED, TEAL, VIOLET, WHITE, YELLOW
from pixels import AROUND, ball, blank, grid, inked, outline, paint, solid, stack, strip

HEIGHT = 28
DEPTH = 4
# Offset across the tail, where along it the tongue begins, and its spread.
TONGUES = [(0, 0, 0.8), (-0.75, 0.42, 0.6), (0.75, 0.3, 0.6)]
# Each letter is a polygon, followed by the polygons cut out of it.
LETTERS = {
    "C": [[(5, 0), (16, 0), (19, 3), (19, 9), (13, 9), (13, 6), (8, 6), (6, 8), (6, 19), (8, 21), (13, 21),
           (13, 18), (19, 18), (19, 24), (16, 27), (5, 27), (0, 22), (0, 5)]],
    "O": [[(5, 0), (15, 0), (20, 5), (20, 22), (15, 27), (5, 27), (0, 22), (0, 5)],
          [(8, 7), (12, 7), (13, 8), (13, 19), (12, 20), (8, 20), (7, 19), (7, 8)]],
    "M": [[(0, 0), (6, 0), (12, 9), (18, 0), (24, 0), (24, 27), (18, 27), (18, 11), (12, 20), (6, 11), (6, 27), (0, 27)]],
    "E": [[(3, 0), (17, 0), (17, 6), (6, 6), (6, 11), (14, 11), (14, 16), (6, 16), (6, 21), (17, 21), (17, 27),
           (3, 27), (0, 24), (0, 3)]],
    "T": [[(0, 0), (18, 0), (18, 6), (12, 6), (12, 27), (6, 27), (6, 6), (0, 6)]],
    "R": [[(0, 0), (15, 0), (19, 4), (19, 13), (15, 17), (19, 24), (19, 27), (13, 27), (8, 18), (6, 18), (6, 27), (0, 27)],
          [(7, 6), (11, 6), (12, 7), (12, 10), (11, 11), (7, 11)]],
    "W": [[(0, 0), (6, 0), (6, 16), (12, 7), (18, 16), (18, 0), (24, 0), (24, 27), (18, 27), (12, 18), (6, 27), (0, 27)]],
}


def lettering(text):
    upright = blank(140, HEIGHT)
    draw = ImageDraw.Draw(upright)
    left = 0
    for letter in text:
        for index, points in enumerate(LETTERS[letter]):
            draw.polygon([(left + x, y) for x, y in points], fill=CLEAR if index else WHITE)
        left += max(x for x, _ in LETTERS[letter][0]) + 4
    return paint(left + 4, HEIGHT, lambda x, y: WHITE if solid(upright, x - (HEIGHT - 1 - y) // 4, y) else None)


def word(text, bands, edge, side):
    shape = lettering(text)

    def face(x, y):
        if not solid(shape, x, y):
            return None
        if not solid(shape, x, y - 1) or not solid(shape, x - 1, y):
            return WHITE if y < 16 else bands[1]
        if not solid(shape, x, y + 1) or not solid(shape, x + 1, y):
            return edge
        # A line of dither softens each change of band.
        return bands[min(3, (y + (x + y) % 2) // 7)]

    wall = paint(*shape.size, lambda x, y: side if solid(shape, x, y) else None)
    walls = [(wall, 0, depth) for depth in range(DEPTH, 0, -1)]
    block = stack(shape.width, HEIGHT + DEPTH, *walls, (paint(*shape.size, face), 0, 0))
    block = outline(outline(block, INK, AROUND))
    # Specks of sky inside the letters would look like dirt: keep only what is open to the outside.
    outside = stack(block.width + 2, block.height + 2, (block, 1, 1))
    ImageDraw.floodfill(outside, (0, 0), WHITE)
    return paint(*block.size, lambda x, y: block.getpixel((x, y)) if solid(outside, x + 1, y + 1) else INK)


def tail(x, y):
    """Tongues of fire of different lengths, which cool from the head backwards."""
    along = (x - 14) / 200
    if not 0 < along <= 1:
        return None
    middle = 11 + 15 * (1 - along) ** 2.2
    across = (y - middle) / (4 + 5.2 * along)
    heat = max(
        (along - start) / (1 - start) - abs(across - offset) / spread
        for offset, start, spread in TONGUES
    )
    if abs(across) > 1 or heat <= 0:
        return None
    shades = [VIOLET[3], PINK[3], ORANGE[3], YELLOW[3], YELLOW[4], YELLOW[5]]
    return shades[min(5, int(heat * 4 + along * along * 2.4))]


def make():
    head = ball(14, 14, [YELLOW[3], YELLOW[4], YELLOW[5], WHITE])
    smile = grid(".#...#. .#...#. 4.....4 ..###.. ...3...", RED)
    comet = stack(240, 40, (paint(240, 40, tail), 0, 0), (ball(19, 19, [ORANGE[2]] + [ORANGE[3]] * 3), 205, 2),
                  (head, 208, 4), (smile, 213, 8))
    small, large = [outline(star, VIOLET[1]) for star in strip(SPARKLES, YELLOW)[:2]]
    return stack(
        240, 64,
        inked(comet, 0, 0, VIOLET[0]),
        (large, 16, 5), (small, 52, 0), (small, 226, 14),
        (word("COMET", [YELLOW[4], YELLOW[3], ORANGE[3], ORANGE[2]], ORANGE[2], RED[1]), 2, 27),
        (word("CREW", [TEAL[5], TEAL[4], BLUE[3], BLUE[2]], BLUE[2], BLUE[1]), 133, 27),
    )
