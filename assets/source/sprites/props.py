"""The exit, the checkpoint, the rocket and the level gates."""

import math

from effects import flame
from palette import BLUE, CLEAR, DUSK, GREEN, ORANGE, RED, SLATE, TEAL, VIOLET, WHITE, YELLOW
from pixels import ball, bevel, grid, inked, paint, polygon, sheet, stack

MAST = """
...feeeddc...
....edccb....
.....fdc.....
.....fdc.....
.....433.....
.....fdc.....
.....433.....
.....fdc.....
....ffedc....
...feeeddc...
...ebABAbc...
..feeddddcc..
.fe.ccbbb.dc.
fed.......dcb
"""
ROCKET = """
4443....................
.43332..................
..2332fWWWWWWWWf4.......
..1fWWWWWWWfbbbff4554...
edcffffffffbWEDbf344443.
dcbf444433fbEDCbf3333333
dcbe322221ebDCCbe2222221
cbaeeeeeeeeebbbee222211.
..1ddeeeeeeeeeedd1111...
..2221ddddddddcc1.......
.32221..................
3211....................
"""
STAR = "....5.... ...454... 455553332 .4443332. ..43332.. .4332322. .32...21."
PADLOCK = "..ffee.. .fe##ed. .f####d. 45444443 433##332 433##332 3333#322 22222211"
TICK = ".......54 ......543 54...543 443.543 .44443 ..443 ...3"


def exit_arch(frame):
    def reach(x, y):
        return math.hypot(x - 12.5, min(0, y - 12.5))

    def glow(x, y):
        if reach(x, y) > 10:
            return None
        dx, dy = x - 12.5, (y - 15) * 0.78
        radius = math.hypot(dx, dy)
        # Two arms, so half a turn closes the loop.
        swirl = math.sin(2 * math.atan2(dy, dx) + radius * 0.85 + frame * math.pi / 2)
        return (TEAL + [WHITE])[max(1, min(6, round(5.9 - radius * 0.36 + swirl * 0.9)))]

    hoop = bevel(paint(26, 27, lambda x, y: SLATE[4] if 9 < reach(x, y) <= 13 else None), WHITE, SLATE[2])
    lamps = [(4, 21), (4, 14), (7, 6), (23, 6), (26, 14), (26, 21)]
    plinth = grid("..fffffffyyzzzzzzzzyyfffffee.. .eeddddddxxxxxxxxxxxxddddddcc. ddccbccbccbccbccbccbccbccbccbb", (), (), TEAL)
    return stack(
        32, 32,
        (paint(26, 27, glow), 3, 2),
        inked(hoop, 3, 2),
        *[(grid("W4 43" if min(i, 5 - i) == frame else "21 11", YELLOW), x, y) for i, (x, y) in enumerate(lamps)],
        inked(grid("45W543 .4432. ..32.." if frame == 3 else "344432 .3322. ..21..", YELLOW), 13, 1),
        inked(plinth, 1, 28),
    )


def beacon(frame):
    lit = frame > 0
    bulb = ball(9, 9, GREEN[3:] + [WHITE] if lit else [SLATE[2], SLATE[3], SLATE[4], WHITE])
    radius = 4.6 + 2.2 * frame

    def signal(x, y):
        dx, dy = abs(x - 15), abs(y - 11)
        on_ring = abs(math.hypot(dx, dy) - radius) < 0.5 and dy < dx * 0.75
        return GREEN[6 - frame] if lit and on_ring else None

    return stack(
        32, 32,
        inked(paint(32, 32, signal), 0, 0, GREEN[1]),
        inked(grid(MAST, ORANGE if lit else SLATE, GREEN[3:] if lit else RED[1:]), 9, 17),
        inked(grid("3 d d", RED if lit else SLATE), 15, 4),
        inked(bulb, 11, 7),
    )


def rocket(frame):
    hull = inked(grid(ROCKET, RED, BLUE), 6, 10)
    if frame == 0:
        return stack(32, 32, hull)
    length, height = ((6, 6), (4, 8), (6, 4))[frame - 1]
    return stack(32, 32, hull, (flame(length, height), 6 - length, 16 - height // 2))


def doorway(ramp, frame):
    """Stars drift in the light of an open gate."""

    def light(x, y):
        depth = y + (x + y) % 2 - abs(x - 7.5) * 0.5 + frame
        return ramp[max(1, min(5, int(depth / 4.6) + 1))]

    motes = [(3, 9), (11, 5), (7, 13), (13, 14)]
    return stack(16, 22, (paint(16, 22, light), 0, 0), *[(grid("W"), x, y - 2 * frame) for x, y in motes])


def shutter():
    slat = grid("dddddddddddddddc cccccccccccccccb cccccccccccccccb aaaaaaaaaaaaaaaa")
    return stack(16, 22, *[(slat, 0, y) for y in range(-2, 22, 4)], inked(grid(PADLOCK, YELLOW), 4, 8))


def gate(inside, lamp, crest):
    frame = polygon([(0, 25), (0, 5), (5, 0), (18, 0), (23, 5), (23, 25)], DUSK[3])
    frame.paste(CLEAR, (0, 0), polygon([(4, 25), (4, 7), (7, 4), (16, 4), (19, 7), (19, 25)], WHITE))
    joints = [(grid("1111 5444", DUSK), x, y) for x in (4, 24) for y in (11, 22)]
    lamps = [(grid("54 43 43 32", lamp), x, 16) for x in (5, 25)]
    step = grid(".55555555555555555555555554. 4333333333333333333333333322", DUSK)
    return stack(
        32, 32,
        (inside, 8, 8),
        inked(bevel(frame, DUSK[5], DUSK[2]), 4, 4),
        *joints, *lamps,
        inked(step, 2, 29),
        inked(crest, 16 - crest.width // 2, 1),
    )


def gates():
    def gem(ramp):
        return grid(".4543. 45W432 343321 .2221.", ramp)

    done = stack(16, 22, (doorway(GREEN[:1] + GREEN[:5], 0), 0, 0), inked(grid(TICK, YELLOW[:4] + [YELLOW[5], WHITE]), 3, 8))
    return [
        gate(shutter(), RED[:1] + RED[:5], gem(RED[:1] + RED[:5])),
        gate(doorway(VIOLET, 0), TEAL[:1] + TEAL[:5], gem(TEAL[:1] + TEAL[:5])),
        gate(doorway(VIOLET, 1), TEAL, gem(TEAL)),
        gate(done, YELLOW, grid(STAR, YELLOW)),
    ]


def make():
    return sheet([[draw(frame) for frame in range(4)] for draw in (exit_arch, beacon, rocket)] + [gates()])
