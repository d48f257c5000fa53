"""A theme: its sheet of named tiles and pictures, and its backdrops."""

from dataclasses import dataclass

from PIL import Image

import tmx
from canvas import TILE, Canvas
from packing import COLUMNS, Packer
from wang import BLOB, EDGES, FULL, PLATFORM, WangSet, mask_of

# The ground's texture spans so many tiles each way.
REPEAT = 2
# How often a tile of the deep ground has a stone in it, against each of the four that have none.
DEEP_PROBABILITY = 0.085
TERRAIN_PARTS = ("edge", "fade", "wall", "deep")


@dataclass
class Backdrop:
    canvas: Canvas
    parallax: tuple
    # The row that is put at a level's horizon; without one the picture repeats downwards.
    horizon: int | None = None


class Theme:
    def __init__(self, name, sky, far, near):
        self.name, self.sky = name, sky
        self.backdrops = {"far": far, "near": near}
        self.drawings, self.sizes = {}, {}
        # `lay_out` fills these in. `pictures` has global IDs, and the others go by the sheet's own.
        self.tiles, self.flags, self.animations, self.probabilities = {}, {}, {}, {}
        self.pictures, self.wang_sets, self.packer = {}, [], Packer()
        # Names of the pictures that are scattered in each kind of place.
        self.large, self.small, self.front, self.hanging, self.mounted = [], [], [], [], []
        # Those of them that need the open sky, or a view of it.
        self.outdoor, self.above_ground = set(), set()

    def add(self, name, *frames, flags=(), duration=180):
        """Adds a picture, or the frames of an animated one."""
        self.sizes[name] = (frames[0].width // TILE, frames[0].height // TILE)
        self.drawings[name] = (frames, flags, duration)
        self.pictures[name] = {}

    def lay_out(self):
        """Puts each picture on the sheet as one block, then the terrains, and then the later frames."""
        names = [name for name in self.drawings if name[0] not in TERRAIN_PARTS]
        # What matters in play comes first.
        names.sort(key=lambda name: (not self.drawings[name][1], -self.sizes[name][1]))
        for name in names:
            columns, rows = self._drawn_cells(name)
            left, top = self.packer.place(len(columns), len(rows))
            for y in rows:
                for x in columns:
                    self._put(name, x, y, left + x - columns.start, top + y - rows.start)
        self.packer.end_pages()
        self._lay_out_terrains()
        known = {}
        for first, (later, duration) in self.animations.items():
            frames = [first]
            for part in later:
                if part.tobytes() not in known:
                    left, top = self.packer.place(1, 1)
                    known[part.tobytes()] = top * COLUMNS + left
                frames.append(known[part.tobytes()])
                self.tiles[frames[-1]] = part
            self.animations[first] = (frames, duration)

    def _drawn_cells(self, name):
        """The columns and the rows of a picture that are not blank."""
        lefts, tops, rights, bottoms = zip(*(frame.image.getbbox() for frame in self.drawings[name][0]))
        return (
            range(min(lefts) // TILE, -(-max(rights) // TILE)),
            range(min(tops) // TILE, -(-max(bottoms) // TILE)),
        )

    def _lay_out_terrains(self):
        ground = WangSet("Ground", "mixed", "#55ba45", repeat=REPEAT)
        inside = WangSet("Deep ground", "mixed", "#3c2c5c", repeat=REPEAT, inside_of=ground.name)
        wall = WangSet("Back wall", "edge", "#a06040", repeat=REPEAT)
        for part, wang_set, pattern in (("edge", ground, BLOB), ("fade", inside, BLOB), ("wall", wall, EDGES)):
            names = {mask_of(name[1], pattern is BLOB): name for name in self.drawings if name[0] == part}
            for variant in range(REPEAT * REPEAT):
                left, top = self.packer.place(len(pattern[0]), len(pattern))
                for y, row in enumerate(pattern):
                    for x, mask in enumerate(row):
                        if mask >= 0:
                            name = names.get(mask, ("fade", ()))
                            tile = self._put(name, variant % REPEAT, variant // REPEAT, left + x, top + y)
                            wang_set.masks[tile] = mask
        for name in self.drawings:
            if name[0] == "deep":
                tile = self._put(name, 0, 0, *self.packer.place(1, 1))
                inside.masks[tile] = FULL
                self.probabilities[tile] = DEEP_PROBABILITY
        self.wang_sets = [ground, wall]
        for name, color in (("ledge", "#fbdb3c"), ("perch", "#f35549")):
            masks = {self.tile(name, x) - 1: mask for x, mask in enumerate(PLATFORM)}
            self.wang_sets.append(WangSet(name.title(), "edge", color, masks))
        self.wang_sets.append(inside)

    def _put(self, name, x, y, column, row):
        """Puts the tile at (x, y) of a picture in a cell of the sheet, and gives its ID."""
        frames, flags, duration = self.drawings[name]
        area = (x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE)
        parts = [frame.image.crop(area) for frame in frames]
        tile = row * COLUMNS + column
        if any(part.getbbox() for part in parts):
            self.pictures[name][x, y] = tile + 1
            self.tiles[tile] = parts[0]
            if flags:
                self.flags[tile] = flags
            if any(part != parts[0] for part in parts):
                self.animations[tile] = (parts[1:], duration)
        return tile

    def tile(self, name, x=0, y=0):
        """The tile at (x, y) of a picture that is repeated without end."""
        columns, rows = self.sizes[name]
        return self.pictures[name].get((x % columns, y % rows), 0)

    def save(self, folder):
        rows = self.packer.rows()
        image = Image.new("RGBA", (COLUMNS * TILE, rows * TILE))
        for index, tile in self.tiles.items():
            image.paste(tile, (index % COLUMNS * TILE, index // COLUMNS * TILE))
        image.save(folder / f"{self.name}.png", optimize=True)
        (folder / f"{self.name}.tsx").write_text(tmx.tileset_text(self, COLUMNS, rows))
        for name, backdrop in self.backdrops.items():
            backdrop.canvas.image.save(folder / f"{self.name}-{name}.png", optimize=True)
