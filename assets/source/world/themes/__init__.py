from . import cavern, foundry, meadow

THEMES = {"meadow": meadow.make, "cavern": cavern.make, "foundry": foundry.make}
