"""The planet's wildlife and the stranded crew."""

from palette import BLUE, GREEN, ORANGE, PINK, RED, TEAL, VIOLET, YELLOW
from pixels import grid, inked, mirror, sheet, stack, strip

SHELL = """
......W.....
.W...WFE...W
.WF..FED..FE
..FE44433FED
...4554333D.
WF454433332.
.E4433W33322
..433FE33221
.3333ED32221
.22222222111
..111111111.
"""
BEETLE_HEAD = """
.zyyy..
y##yyx.
yWW##xx
xWWW#xw
xxWW#xw
wxxxx##
.www#W.
"""
BEETLE_LEGS = """
..w..v.w..v. ..wv...wv... ..v..w.v..w. ..vw...vw...
.xx..wxx..ww ..xx...xx... .ww..xww..xx ..ww...ww...
"""

FLYER = """
.F....F.
.E4443E.
45433332
43WWWW32
3WWW##W2
3WWW##W2
23fWWf21
.222211.
..W..W..
"""
WINGS = """
E... .... .... ....
EE.. .... .... ....
DED. .... .... ..E.
DDE. .EE. .... .EDE
CDDE EDDE .... EDCD
.CCD DCDD ..ED D..C
..CC C.CC .EDC ....
.... .... EDCC ....
.... .... EDC. ....
.... .... DC.. ....
.... .... D... ....
"""

PODS = """
............... ............... ....44443...... ...............
............... ............... ..445554333.... ...............
....44433...... ............... .445F4333332... ....4433....FFE
...455###32.FE. ...4444333..... .454E33##3332.. ...455##32.FE#D
..4543WW##2FE#D ..4554###32.FE. 444433333##32.. ..4543W##24E##D
..4F3WWW#W3E##D .45F43WW##3FE#D 4F4333###3333FE ..4F3WW#W33E##D
.4433WWW#W2E##D 44433WWW#W3E##D 4E33333334432ED ..433WW#W22E##D
.43333WWf22DD#C 43333WWW#W2DD#C 3333F333344322C .43333Wf221D##C
.3FE3333221.DC. 3FE333WWf221DC. 3333E333322221. .3FE333221.DD#C
.3ED33F2221.... 3ED33F332221... 23333333222211. .3ED3F2221..DCC
.23332E2211.... 23332E222211... .222222222211.. .2332E2211.....
..22222111..... .2222222111.... ..1122221111... ..2222111......
"""
LEAVES = """
......21...... ......21...... .............. ......21......
44...321...43. .....321...... .............. 4....321....4.
3443.321.3432. 4443.321.34432 4444.321.34443 3443.321.3432.
.12233221221.. 12223322122211 22223322122211 .12233221221..
"""

CREW_HEADS = """
...fWWf... ...fWWf...
.fWWWWffe. .fWWWWffe.
.WWDDDDDe. .WWDDDDDe.
fWDyyyyyyD fWDy#yy#yD
ffDy#yy#yD ffDy#yy#yD
ffDy#yy#yD ffDwyyyywD
efDwyxxywC efDyyxxyyC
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
        inked(grid(SHELL, VIOLET, YELLOW), 3, 10 - bob),
        inked(grid(BEETLE_HEAD, (), (), ORANGE), 13, 14 - (frame in (1, 2))),
    )


def flyer(frame):
    wing = strip(WINGS, (), ORANGE)[frame]
    # The body rises on the downstroke.
    bob = (1, 0, -1, 0)[frame]
    return stack(
        24, 24,
        inked(wing, 4, 6),
        inked(mirror(wing), 16, 6),
        inked(grid(FLYER, RED, YELLOW), 8, 8 + bob),
    )


def shooter(frame):
    """A one-eyed berry with a spout, whose tuft whips about as it spits."""
    tuft = grid(("4..4 34.3.4 .3323", ".4..4 .343.43 ..3232", "4..4..4 .3.3.3 ..332", "44.4 .3343 ...32")[frame], GREEN)
    tuft_x, tuft_y = ((8, 6), (8, 7), (8, 4), (6, 6))[frame]
    return stack(
        24, 24,
        inked(tuft, tuft_x, tuft_y + 1),
        inked(strip(PODS, PINK, YELLOW)[frame], 5, 8),
        inked(strip(LEAVES, GREEN)[frame], 5, 19),
    )


def crew(frame):
    cheering, hop = frame >= 2, 2 * (frame == 3)
    high = grid("...43 ...32 ..Wf .Wf fe", TEAL)
    wide = grid("...43 ffe32 ee", TEAL)
    right = (high, 15, 14) if frame != 1 else (wide, 15, 17)
    left = (mirror(high), 3, 14) if cheering else (grid(".f fe 32", TEAL), 7, 18)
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
