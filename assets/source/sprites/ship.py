"""The crew's ship, patched up and with everyone aboard."""

import math

from effects import flame
from palette import BLUE, INK, ORANGE, RED, SLATE, TEAL, WHITE, YELLOW
from pixels import ball, bevel, grid, inked, paint, polygon, stack

PLATING = [SLATE[3], SLATE[4], SLATE[5], WHITE]
PASSENGER = "..AAAA.. .AfWWfA. AfWyyyyA Afy#yy#A Afy#yy#A Aeyyxyy A".replace("y A", "yA") + " .AeeeeA. ..AAAA.."
PILOT = "...44433... .445543333. .4543#####. 3433#BBBBBB fe32#BWBBWB ed22#BWBBWB .2222#BBBB."
PATCH = "4444444443 4f333333f2 4333333332 4333333332 3f333333f2 3222222222"


def hull(x, y):
    along = (x - 30) / (44 if x > 30 else 37)
    radius = 13 * math.sqrt(max(0, 1 - along * along)) ** 1.25
    if abs(y - 12.5) > radius:
        return None
    across = (y - 12.5) / radius
    shade = 2 if across < -0.86 else 3 if across < -0.45 else 2 if across < 0.35 else 1 if across < 0.78 else 0
    # Seams bow towards the nose, which makes the hull look round.
    ring = x - round(2 * math.sqrt(1 - across * across))
    if ring == 59:
        return RED[0]
    if ring > 59 or 6 <= ring <= 9:
        return RED[1 + shade]
    if ring in (5, 52):
        return SLATE[2 + shade]
    if 0.42 < across < 0.62 and ring > 11:
        return ORANGE[3]
    return PLATING[shade]


def fin(*points):
    return inked(bevel(polygon(points, RED[3]), RED[4], RED[1]), 0, 0)


def porthole():
    passenger = grid(PASSENGER, (), BLUE[1:], [None, None, None, RED[3], RED[5]])
    return stack(10, 10, (ball(10, 10, YELLOW[1:5]), 0, 0), (passenger, 1, 1))


def make():
    nozzle = grid("fe... Wfed. feddc feddc eddcc eddcc eddcc ddccb ddccb dccbb dccbb ccbba cbba. bb...")
    canopy = stack(22, 20, (ball(22, 20, BLUE[2:]), 0, 0), inked(grid(PILOT, ORANGE, BLUE), 7, 4),
                   (grid("..WW .W W W"), 3, 3))
    return stack(
        96, 48,
        (flame(16, 12), 0, 21),
        fin((14, 2), (22, 2), (31, 7), (40, 17), (23, 21)),
        (grid("..5.. .454. 45553 .433. .3.2.", YELLOW), 22, 7),
        inked(canopy, 52, 4),
        inked(nozzle, 16, 20),
        inked(paint(74, 26, hull), 21, 14),
        *[inked(porthole(), x, 20, SLATE[2]) for x in (35, 48, 61)],
        inked(grid(PATCH, TEAL), 58, 33, SLATE[2]),
        fin((30, 33), (47, 33), (41, 40), (29, 46), (17, 46)),
    )
