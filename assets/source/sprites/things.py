"""Pickups, hazards, lifts, doors and interface icons."""

import effects
from palette import BLUE, EARTH, GREEN, INK, RED, SLATE, TEAL, YELLOW
from pixels import ball, bevel, blank, centred, grid, inked, mirror, outline, polygon, sheet, stack, standing, strip

COINS = """
...5544... ..5544.. .554. W5 .554. ..5544..
.55333332. .253332. 25432 W4 54321 .533321.
.53322332. 2532232. 25332 43 53321 .5322321
5332W43332 2432W332 24W32 43 43W21 532W3321
5332543332 24325332 24532 32 43521 43253321
4332543321 14325321 14521 32 43521 43253211
4332543321 14325321 14521 32 33521 33253211
.33344321. 1334421. 13321 32 33211 .3344211
.23333221. .133221. 12221 21 22211 .232211.
...2211... ..1111.. .111. 21 .111. ..2111..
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
......W......
......f......
..W...e...f..
...f.....e...
.............
.............
Wfe.......def
.............
.............
...e.....d...
..f...d...e..
......e......
......f......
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
4WW#Wff2 fWDDDDDe .f....d. ...453... .5443...
4WW#Wff2 fDy#y#yD 45444443 455553332 4544444.
3WW##ff2 fDy#y#yD 433##332 .4443332. ...4433.
3fWWffe1 eeDyyyDd 433##332 ..43332.. ..4432..
.2fffe1. .eeCCCd. 3333#322 .4332322. ..432...
..2211.. .dfffed. 22222211 .32...21. .32.....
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
    eye = grid("454 5W4 443" if lit else "221 211 110", RED)
    shell = ball(9, 9, RED[:4] if lit else SLATE[1:5])
    body = stack(13, 13, (shell, 2, 2), (grid(SPIKES), 0, 0), inked(eye, 5, 5, RED[3] if lit else INK))
    return centred(outline(body), 16)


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
        lift() + cells(strip(ICONS, YELLOW, BLUE, RED[1:])),
        doors + effects.explosion(),
    ])
