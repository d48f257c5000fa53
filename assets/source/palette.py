"""The game's one palette: ramps from dark to light, whose shadows lean cool and highlights warm."""


def ramp(text):
    return [tuple(bytes.fromhex(colour)) + (255,) for colour in text.split()]


CLEAR = (0, 0, 0, 0)
INK = ramp("100c1c")[0]
WHITE = ramp("ffffff")[0]

SLATE = ramp("1c1830 2c2c48 444868 656d8e 929eb6 c7d3e3")
RED = ramp("490c30 86183c c72c41 f35549 ff9279 ffcbb2")
ORANGE = ramp("4d1c20 8e3820 d36520 fb9a30 ffc76d ffebb6")
YELLOW = ramp("553818 966918 d7a620 fbdb3c fff38a ffffd3")
GREEN = ramp("0c2c30 14553c 288641 55ba45 9ae35d dbfb9a")
TEAL = ramp("0c2438 104d5d 188286 2cbeae 71ebcb c7ffeb")
BLUE = ramp("141c4d 203892 2c65d7 499ef7 86cfff cbefff")
VIOLET = ramp("241445 412479 6d3cb2 9e61df cb9af7 efd3ff")
PINK = ramp("45143c 822465 c3418e f375b2 ffaecf ffdfeb")
EARTH = ramp("24141c 452428 6d3c30 9a6141 c7925d ebc792")
DUSK = ramp("181c3c 2c3461 49558a 7582b6 a6b2db d7dff7")
HAZE = ramp("285569 3c7982 5d9e9a 8ac3b2 b6e3cf e3f7e7")

RAMPS = [SLATE, RED, ORANGE, YELLOW, GREEN, TEAL, BLUE, VIOLET, PINK, EARTH, DUSK, HAZE]
COLOURS = [INK, WHITE] + [colour for shades in RAMPS for colour in shades]

# The rows of the player's sheets, in the order of the colour setting.
SUITS = [ORANGE, BLUE, GREEN, PINK, VIOLET, RED, TEAL, YELLOW]
