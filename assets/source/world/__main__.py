"""Remakes the tile sheets, backdrops and levels: run `python3 assets/source/world`."""

import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
# The palette is shared with the sprites.
sys.path.append(str(SOURCE))

import tmx
from dressing import dress
from levels import abyss, foundry, hollow, hub, landing, launch, treetops
from themes import THEMES

ASSETS = SOURCE.parent
LEVELS = {
    "hub/hub": hub,
    "levels/1-landing": landing,
    "levels/2-treetops": treetops,
    "levels/3-hollow": hollow,
    "levels/4-abyss": abyss,
    "levels/5-foundry": foundry,
    "levels/6-launch": launch,
}

for folder in ("art", "hub", "levels"):
    (ASSETS / folder).mkdir(exist_ok=True)
themes = {name: make() for name, make in THEMES.items()}
for theme in themes.values():
    theme.save(ASSETS / "art")
for path, module in LEVELS.items():
    level = module.build()
    theme = themes[level.theme]
    (ASSETS / f"{path}.tmx").write_text(tmx.level_text(level, theme, dress(level, theme)))
