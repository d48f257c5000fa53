"""The planet's wildlife and the stranded crew."""

from palette import BLUE, GREEN, ORANGE, PINK, RED, TEAL, VIOLET, YELLOW
from pixels import grid, inked, mirror, sheet, stack, strip

SHELL = """
.....F.....
.F...FE...F
.FE.4EED.FE
..E45443EED
F.4554333D2
FE454333322
.E433F33222
.3333ED2221
.2322222211
.1111111111
"""
BEETLE_HEAD = """
.w##yx.
yWW##x#
xWW#xW#
xxWWxww
wxx####
.wwWvW.
"""
BEETLE_LEGS = """
..w..v.w..v. ..wv...wv... ..v..w.v..w. ..vw...vw...
.xx..wxx..ww ..xx...xx... .ww..xww..xx ..ww...ww...
"""

FLYER = """
.F....F.
.E4443E.
45433332
43#WW##2
33WWW#W2
23WWW#W1
.22WWW1.
..1111..
..W..W..
"""
WINGS = """
E.... ..... ..... .....
EE... ..... ..... .....
DED.. ..... ..... ..EE.
DDED. .EEE. ..... .EDDE
CDDE. EDDDE ..... EDCCD
.CCDD DCDCD ...ED D.C.C
...CC C.C.C ..EDC .....
..... ..... .EDCC .....
..... ..... .EDC. .....
..... ..... .DC.. .....
..... ..... .D... .....
"""

PODS = """
.............. .............. ...444433..... ..............
.............. .............. .445FF43332... ..............
...44433...... .............. .45FF433FE32.. ..............
.445F43332.... ..4444333..... 445443333322.. ...4433.....FE
.45F43###2.... .45FF43332.... 4F433##33322.. .445F333...FED
4443333W#22.FE 45F433###22.FE 443333W##222.. .45F4###32.E#D
4F33333WW223ED 4433333W#223ED 33333334432FE. 4433333W#23E#D
33333333222E#D 3F33333WW22E#D 33FE3344332ED. 3F333333222##D
233FE322221E#D 233FE322221E#D 23ED2333221ED. 233FE222211##D
.22ED22211.1DC 222ED222111.DC 222222222111C. .22ED22111.D#C
..1121111...C. .111211111..C. .1122221111... ..11111....D#C
.............. .............. ...111111..... ...........DCC
"""
LEAVES = """
.....32....... ......32...... .....332...... ....32........
44...32....44. ......32...... .....332...... 4....32.....4.
3443.32..4432. 4443..32.44432 .....332...... 344..32...443.
.23343234322.. 22334332432221 44443332444432 .33433244432..
..122221211... ..122221211... 22222221211111 ..122221211...
"""

CREW_HEADS = """
...fWWf... ...fWWf...
.fWWWWffe. .fWWWWffe.
.WWDDDDDe. .WWDDDDDe.
fWDyyyyyyD fWDy#yy#yD
ffDy#yy#yD ffD#y##y#D
ffDy#yy#yD ffDyyyyyyD
efDwyxxywC efDwyxxywC
.eeCyyyyC. .eeCyxxyC.
..ddeedd.. ..ddeedd..
"""
CREW_BODIES = """
.WWffe. .WWffe.
.Wf33e. .Wf33e.
.ffeed. fffeeed
.fe.ed. 32...32
.32.322 .......
"""
CREW_SKIN = [None, None, RED[4], RED[2], RED[5]]


def walker(frame):
    bob = frame % 2
    return stack(
        24, 24,
        inked(strip(BEETLE_LEGS, (), (), ORANGE)[frame], 6, 21),
        inked(grid(SHELL, RED, YELLOW), 4, 11 - bob),
        inked(grid(BEETLE_HEAD, (), (), ORANGE), 13, 15 - (frame in (1, 2))),
    )


def flyer(frame):
    wing = strip(WINGS, (), PINK)[frame]
    # The body rises on the downstroke.
    bob = (1, 0, -1, 0)[frame]
    return stack(
        24, 24,
        inked(wing, 3, 6),
        inked(mirror(wing), 16, 6),
        inked(grid(FLYER, VIOLET[1:] + [VIOLET[5]], YELLOW), 8, 8 + bob),
    )


def shooter(frame):
    recoil = (0, 0, -1, 0)[frame]
    return stack(
        24, 24,
        inked(strip(LEAVES, GREEN)[frame], 5, 18),
        inked(strip(PODS, PINK, YELLOW)[frame], 6 + recoil, 6),
    )


def crew(frame):
    cheering, hop = frame >= 2, 2 * (frame == 3)
    high = grid("..43 ..32 .fe fe", TEAL)
    wide = grid("...43 ffe32 ee", TEAL)
    right = (high, 15, 15) if frame != 1 else (wide, 15, 17)
    left = (mirror(high), 5, 15) if cheering else (grid(".f fe 32", TEAL), 7, 18)
    dip = frame in (1, 2)
    figure = stack(
        24, 24,
        inked(*left),
        inked(strip(CREW_BODIES, TEAL)[frame == 3], 8, 18),
        inked(strip(CREW_HEADS, (), BLUE, CREW_SKIN)[cheering], 7, 8 + dip),
        inked(*right),
    )
    return stack(24, 24, (figure, 0, -hop))


def make():
    return sheet([[draw(frame) for frame in range(4)] for draw in (walker, flyer, shooter, crew)])
