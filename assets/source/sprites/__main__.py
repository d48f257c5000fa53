"""Remakes the game's sprite sheets in assets/art: `python3 assets/source/sprites`."""

import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
# The palette is shared with the other generators, one directory up.
sys.path.append(str(SOURCE))

import creatures
import font
import logo
import player
import portraits
import props
import ship
import things
from palette import CLEAR, COLOURS

ART = SOURCE.parent / "art"

ART.mkdir(exist_ok=True)
for module in (player, portraits, creatures, things, props, font, logo, ship):
    image = module.make()
    strays = {colour for _, colour in image.getcolors()} - {CLEAR, *COLOURS}
    if strays:
        sys.exit(f"{module.__name__} has colours outside the palette: {sorted(strays)}")
    image.save(ART / f"{module.__name__}.png", optimize=True)
