"""Remakes the tile sheets, backdrops and levels: run `python3 assets/source/world`."""

import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
# The palette is shared with the sprites.
sys.path.append(str(SOURCE))

import tmx
from dressing import dress
from levels import abyss, foundry, hollow, hub, landing, launch, template, treetops
from themes import THEMES

ASSETS = SOURCE.parent
LEVELS = {
    "hub/hub": hub.build,
    "levels/1-landing": landing.build,
    "levels/2-treetops": treetops.build,
    "levels/3-hollow": hollow.build,
    "levels/4-abyss": abyss.build,
    "levels/5-foundry": foundry.build,
    "levels/6-launch": launch.build,
    "template/levels/1-first": template.first,
    "template/levels/2-second": template.second,
}

for folder in ("art", "hub", "levels", "template/levels"):
    (ASSETS / folder).mkdir(parents=True, exist_ok=True)
themes = {name: make() for name, make in THEMES.items()}
for theme in themes.values():
    theme.lay_out()
    theme.save(ASSETS / "art")
for path, build in LEVELS.items():
    level = build()
    theme = themes[level.theme]
    (ASSETS / f"{path}.tmx").write_text(tmx.level_text(level, theme, dress(level, theme)))
