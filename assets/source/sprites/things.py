"""Pickups, hazards, lifts, doors and interface icons."""

import effects
from palette import BLUE, EARTH, GREEN, INK, RED, SLATE, TEAL, YELLOW
from pixels import ball, bevel, blank, centred, grid, inked, mirror, outline, polygon, sheet, stack, standing, strip

COINS = """
...4443... ..4443.. .443. 54 .443. ..4443..
.45533332. .453332. 14532 W4 45321 .453332.
.53222232. 1532232. 15232 43 52321 .5322321
4532353342 14235342 14352 32 43521 45235321
4323554342 14255342 14352 32 43521 43255321
4325W44242 1425W342 14342 32 43421 432W4321
3323442342 13244342 13342 32 33421 33244321
.33332442. 1333442. 13342 32 33421 .3334421
.22344421. .234421. 12321 21 23211 .234421.
...2211... ..2211.. .211. 21 .211. ..2211..
"""
HEARTS = """
............. ..443...333..
..443...33... .45W43.34332.
.45W43.3332.. 45W4433333332
.4543333332.. 4544333333322
.3433333322.. 3433333333222
.2333333221.. .23333333221.
..23333221... ..233333221..
...233221.... ...2333221...
....2221..... ....23221....
.....11...... .....221.....
............. ......1......
"""
KEY_COLOURS = [RED, GREEN, BLUE, YELLOW]
# A shape for each colour, for players who cannot tell the colours apart.
BOWS = """
..4443.. ...44... ...44... 44444443
.453332. ...53... ..4533.. 45533332
453..332 ..4332.. .45..32. 45....32
43....32 ..4..2.. 45....32 43....32
43....32 .43..32. 33....21 43....32
333..321 .4....2. .33..21. 43....32
.333321. 43333332 ..3321.. 43333332
..2211.. 32222211 ...21... 32222211
"""
EMBLEMS = """
..5555.. ...55... ...55... ........
.5WW554. ...W5... ..5W55.. .555555.
5WW55554 ..5W54.. .5W5554. .5WW554.
5W5##554 ..5##4.. 5W5##554 .5W##54.
555##554 .55##54. 555##544 .55##54.
55555544 .555554. .555544. .555544.
.555544. 55555544 ..5544.. .444444.
..4444.. 44444444 ...44... ........
"""
SPRING_PAD = ".4555444433. 333333322221"
SPRING_FOOT = ".feeeeeeddd. dddccccccbbb"
SIGN = """
.....43.......
45554444444...
433333330333..
4e33333300332.
43000000000332
4333333300332.
333223330332..
22222222222...
.....10.......
.....32.......
.....32.......
...C.32.D.....
..DCD21DCC....
"""
SPIKES = """
......fe......
......ed......
..fe......fe..
..eed....edd..
...d......d...
..............
fe..........fe
ed..........ed
..............
...e......d...
..fed....ddd..
..ed......dc..
......ed......
......dc......
"""
LIFT = """
################
WfffffffWfffffff
eeeeeeeeeeeeeeee
33bb33bb33bb33bb
2bb22bb22bb22bb2
cccccccccccccccc
################
"""
THRUSTER = "#edddcc# .#FWWE#. ..DFED.. ...DD..."
ICONS = """
..4443.. ..fWWf.. ..ffee.. ....5.... ...5554.
.4WWWf2. .WWWffe. .fe..ed. ...454... ..5W43..
4WW#Wff2 fWBBBBBe .f....d. ...453... .5443...
4WW#Wff2 fBWECCCB 45444443 455553332 4544444.
3WW##ff2 fBECCCCB 433##332 .4443332. ...4433.
3fWWffe1 eeBCCDBd 433##332 ..43332.. ..4432..
.2fffe1. .eeBBBd. 3333#322 .4332322. ..432...
..2211.. .xxwwwv. 22222211 .32...21. .32.....
"""


def key(ramp, bow):
    blade = grid("43 4332 43 4332 21", ramp)
    shape = outline(stack(8, 13, (bow, 0, 0), (blade, 3, 8)))
    return centred(shape, 16)


def door(ramp, emblem):
    slab = bevel(blank(14, 14, ramp[2]), ramp[4], ramp[1])
    rivets = [(grid("4", ramp), x, y) for x in (2, 13) for y in (2, 13)]
    sheen = polygon([(0, 0), (11, 0), (0, 11)], ramp[3])
    return stack(16, 16, (blank(16, 16, INK), 0, 0), (slab, 1, 1), (sheen, 2, 2), *rivets, inked(emblem, 4, 4, ramp[0]))


def spring(coil):
    """`coil` holds the rows of wire between the pad and the foot."""
    wire = grid(coil)
    return standing(outline(stack(
        12, wire.height + 4,
        (grid(SPRING_PAD, RED), 0, 0),
        (wire, 2, 2),
        (grid(SPRING_FOOT), 0, wire.height + 2),
    )), 16)


def springs():
    return [
        spring(".bbbbbb fWffeeed .bbbbbb fWffeeed .bbbbbb"),
        spring("bbbbbbbb"),
        spring(".cb .fWfe ....eed ...cccd .fccc .fWfe ....eed ...cccd .fccc .fWfe"),
    ]


def mine(lit):
    eye = grid(".44. 4WW3 4W53 .33." if lit else ".11. 1210 1100 .00.", RED)
    shell = ball(10, 10, SLATE[1:5])
    body = stack(14, 14, (grid(SPIKES), 0, 0), (shell, 2, 2), inked(eye, 5, 5, RED[2] if lit else INK))
    return outline(body)


def lift():
    deck = grid(LIFT, YELLOW)
    cap = grid(".#### #Wfff #feed #f4ed #e3dc .#ccb ..###", TEAL)
    body = deck.crop((5, 0, 16, 7))
    left = stack(16, 16, (cap, 0, 0), (body, 5, 0), (grid(THRUSTER, (), TEAL), 5, 6))
    right = stack(16, 16, (mirror(cap), 11, 0), (deck.crop((0, 0, 11, 7)), 0, 0), (grid(THRUSTER, (), TEAL), 3, 6))
    return [left, stack(16, 16, (deck, 0, 0)), right]


def cells(images):
    return [centred(outline(image), 16) for image in images]


def make():
    keys = [key(ramp, strip(BOWS, ramp)[i]) for i, ramp in enumerate(KEY_COLOURS)]
    doors = [door(ramp, strip(EMBLEMS, ramp)[i]) for i, ramp in enumerate(KEY_COLOURS)]
    return sheet([
        cells(strip(COINS, YELLOW) + strip(HEARTS, RED)),
        keys + springs() + [standing(outline(grid(SIGN, EARTH[1:] + EARTH[5:], GREEN)), 16)],
        [mine(False), mine(True)] + effects.shots(),
        effects.sparkles() + effects.smoke(),
        lift() + cells(strip(ICONS, YELLOW, BLUE, TEAL)),
        doors + effects.explosion(),
    ])
