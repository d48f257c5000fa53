"""Helmet close-ups for the status bar, where the face shows through the visor."""

from palette import BLUE, DUSK, EARTH, RED, SUITS
from pixels import ball, blank, grid, inked, sheet, stack, strip

# Hair, its highlight, blush, tongue, skin.
SKIN = [EARTH[2], EARTH[3], RED[4], RED[2], RED[5]]
FACES = """
...########... ...########...
.##BBuuuuuB##. .##BBuuFuuB##.
#BWEuvvuuvuuB# #BDCuvvuFvuuB#
#WEuvyyuyyyuB# #DCuyyyFyyyyB#
#EuyW#yyyW#yB# #Cy#y#yy#y#yB#
#Byy##yyy##yB# #Byy#yyyy#yyB#
#Byy##yyy##yC# #By#y#yy#y#yB#
#BwwyuyyyuwwC# #ByyyyyyyyyyB#
.#ByyyuuuyyC#. .#ByyuuuuyyB#.
..##BwwwwB##.. ..##BwwxxB##..
....######.... ....######....
"""


def portrait(suit, out):
    shades = suit[0:4] if out else suit[1:5]
    ear = grid("fe fe ed dc")
    return stack(
        20, 20,
        (blank(20, 20, RED[0] if out else DUSK[1]), 0, 0),
        inked(ball(18, 10, shades), 1, 16),
        inked(grid("fffeeeeddc"), 5, 18),
        inked(ball(18, 16, shades), 1, 1 + out),
        (grid("..55 55 5", suit[:5] + [suit[5 - out]]), 4, 3 + out),
        inked(ear, 1, 8 + out),
        (strip(FACES, suit, BLUE, SKIN)[out], 4, 5 + out),
    )


def make():
    return sheet([[portrait(suit, 0), portrait(suit, 1)] for suit in SUITS])
