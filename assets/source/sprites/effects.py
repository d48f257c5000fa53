"""Shots, sparks, smoke and fire."""

import math

from palette import ORANGE, RED, SLATE, TEAL, WHITE, YELLOW
from pixels import ball, centred, grid, outline, paint, stack, strip

SHOTS = """
....344. ...3445.
23445WW4 .345WWW5
.2345WW4 2345WWW5
....344. ...3445.
"""
SPORES = """
.343. ..4..
35W43 .5W4.
4WW42 4WWW3
34432 .4W3.
.222. ..3..
"""
DEBRIS = """
.ffe. ..fe.
feedc .fedd
eddcc feddc
.dcc. edcc.
..... .c...
"""
SPARKLES = """
........... ........... .....4..... .....4.....
........... .....4..... .....5..... ...........
........... .....5..... ..4..W..4.. ..5.....5..
.....4..... .....W..... .....W..... ...........
.....5..... ....5W5.... ....5.5.... ...........
...45W54... .45WWWWW54. 45WW...WW54 4.........4
.....5..... ....5W5.... ....5.5.... ...........
.....4..... .....W..... .....W..... ...........
........... .....5..... ..4..W..4.. ..5.....5..
........... .....4..... .....5..... ...........
........... ........... .....4..... .....4.....
"""
SMOKE = [SLATE[4], SLATE[5], WHITE, WHITE]
OLD_SMOKE = [SLATE[3], SLATE[4], SLATE[5], SLATE[5]]
FIRE = [RED[3], ORANGE[3], YELLOW[3], YELLOW[5]]
EMBERS = [SLATE[2], RED[2], ORANGE[3], ORANGE[4]]


def shots():
    bolts = [outline(bolt, TEAL[1]) for bolt in strip(SHOTS, TEAL)]
    spores = [outline(spore, RED[1]) for spore in strip(SPORES, RED)]
    chunks = [outline(chunk) for chunk in strip(DEBRIS)]
    return [centred(image, 16) for image in bolts + spores + chunks]


def sparkles():
    # An amber rim keeps them visible against a pale sky.
    return [centred(outline(star, ORANGE[3]), 16) for star in strip(SPARKLES, YELLOW)]


def cloud(shades, rim, *puffs):
    """Overlapping `(x, y, size)` balls under one outline."""
    return outline(stack(14, 14, *[(ball(size, size, shades), x, y) for x, y, size in puffs]), rim)


def smoke():
    return [
        cloud(SMOKE, SLATE[3], (5, 4, 5), (3, 6, 4), (7, 7, 4)),
        cloud(SMOKE, SLATE[3], (3, 1, 8), (1, 5, 6), (7, 5, 6), (4, 7, 6)),
        cloud(SMOKE, SLATE[3], (4, 0, 5), (0, 5, 5), (9, 3, 5), (6, 9, 4)),
        cloud(OLD_SMOKE, SLATE[3], (4, 0, 2), (0, 5, 2), (11, 1, 3), (8, 10, 2)),
    ]


def explosion():
    flash = grid("""
        ....3....
        .3..4..3.
        ..45W54..
        ..5WWW5..
        34WWWWW43
        ..5WWW5..
        ..45W54..
        .3..4..3.
        ....3....
    """, YELLOW)
    blast = cloud(FIRE, RED[1], (1, 1, 7), (6, 0, 7), (0, 6, 7), (7, 6, 7), (4, 8, 6))
    core = ball(8, 8, [YELLOW[4], YELLOW[5], WHITE, WHITE])
    return [
        centred(outline(flash, ORANGE[2]), 16),
        stack(16, 16, (blast, 0, 0), (core, 4, 4)),
        cloud([RED[2]] + FIRE, RED[0], (0, 1, 6), (7, 0, 6), (9, 5, 5), (0, 8, 5), (6, 9, 5)),
        cloud(EMBERS, SLATE[1], (0, 0, 4), (10, 0, 3), (11, 7, 3), (0, 10, 3), (7, 12, 2)),
    ]


def flame(length, height):
    """A jet that points left, white hot at the nozzle."""
    shades = [RED[3], ORANGE[3], YELLOW[3], YELLOW[5], WHITE]

    def colour_at(x, y):
        heat = math.sqrt((x + 1) / length) - (abs(2 * y + 1 - height) / height) ** 1.5 * 0.95
        return shades[min(4, int(heat * heat * 5.5))] if heat > 0.12 else None

    return paint(length, height, colour_at)
