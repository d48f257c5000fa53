"""The crew's ship, patched up and with everyone aboard."""

import math

from creatures import CREW_HEADS, CREW_SKIN
from effects import flame
from palette import BLUE, ORANGE, RED, SLATE, TEAL, WHITE
from pixels import ball, bevel, grid, inked, paint, polygon, solid, stack, strip

PLATING = [SLATE[3], SLATE[4], SLATE[5], WHITE]
PASSENGER = "..fWWf.. .fDDDDe. fDyyyyDe fy#yy#ye fy#yy#ye ewyxxywd .eyyyyd. ..eddd.."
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
    """Shaded in bands that follow the first edge, which is the trailing one."""
    shape = polygon(points, RED[3])
    (x0, y0), (x1, y1) = points[:2]

    def colour_at(x, y):
        if not solid(shape, x, y):
            return None
        inset = x - x0 - (y - y0) * (x1 - x0) / (y1 - y0)
        return RED[2] if inset < 4 else SLATE[5] if inset < 6 else RED[3]

    return inked(bevel(paint(*shape.size, colour_at), RED[4], RED[1]), 0, 0)


def porthole():
    passenger = grid(PASSENGER, (), BLUE, CREW_SKIN)
    return stack(10, 10, (ball(10, 10, BLUE[:4]), 0, 0), (passenger, 1, 1))


def make():
    nozzle = grid("fe... Wfed. feddc feddc eddcc eddcc eddcc ddccb ddccb dccbb dccbb ccbba cbba. bb...")
    # A crewmate flies, since the player's suit may be any colour.
    pilot = strip(CREW_HEADS, (), BLUE, CREW_SKIN)[1]
    canopy = stack(22, 22, (ball(22, 22, BLUE[1:5]), 0, 0), inked(pilot, 7, 3), (grid("..WW .W W W"), 3, 3))
    return stack(
        96, 48,
        (flame(16, 12), 0, 21),
        fin((14, 2), (23, 21), (40, 17), (31, 7), (22, 2)),
        inked(canopy, 46, 1),
        inked(nozzle, 16, 20),
        inked(paint(74, 26, hull), 21, 14),
        *[inked(porthole(), x, 20) for x in (35, 48, 61)],
        inked(grid(PATCH, TEAL), 58, 33, SLATE[2]),
        fin((17, 46), (30, 33), (47, 33), (41, 40), (29, 46)),
    )
