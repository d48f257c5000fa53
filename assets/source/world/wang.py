"""The terrains of a theme, as blocks on its sheet and as Tiled's Wang sets."""

from dataclasses import dataclass, field

Offset = tuple[int, int]

# A tile's points, clockwise from the top. A mask has a bit for each, and -1 is a gap in a block.
POINTS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
FULL = 255
BLOB = (
    (0, 4, 92, 124, 116, 80, -1),
    (16, 20, 87, 223, 241, 21, 64),
    (29, 117, 85, 71, 221, 125, 112),
    (31, 253, 113, 28, 127, 247, 209),
    (23, 199, 213, 95, 255, 245, 81),
    (5, 84, 93, 119, 215, 193, 17),
    (-1, 1, 7, 197, 69, 68, 65),
)
EDGES = ((20, 84, 80, 16), (21, 85, 81, 17), (5, 69, 65, 1), (4, 68, 64, 0))
# A platform is a left end, two middles and a right end.
PLATFORM = (4, 68, 68, 64)


def mask_of(open_cells: tuple[Offset, ...], has_corners: bool) -> int:
    """The mask of a tile that has these neighbours open."""
    mask = 0
    for bit, (x, y) in enumerate(POINTS):
        is_open = {(x, y), (x, 0), (0, y)} & set(open_cells)
        if not is_open and (has_corners or bit % 2 == 0):
            mask |= 1 << bit
    return mask


@dataclass
class WangSet:
    name: str
    kind: str
    color: str
    # The mask of each tile, by its ID.
    masks: dict[int, int] = field(default_factory=dict)
    repeat: int = 1
    inside_of: str = ""

    def lines(self) -> list[str]:
        # The icon is also the tile of a cell that stands alone.
        icon = min(self.masks, key=lambda tile: (self.masks[tile] != 0, tile))
        lines = [
            f'<wangset name="{self.name}" type="{self.kind}" tile="{icon}">',
            f' <wangcolor name="{self.name}" color="{self.color}" tile="{icon}" probability="1"/>',
        ]
        for tile, mask in sorted(self.masks.items()):
            points = ",".join(str(mask >> bit & 1) for bit in range(len(POINTS)))
            lines.append(f' <wangtile tileid="{tile}" wangid="{points}"/>')
        if self.repeat > 1:
            lines.append(" <properties>")
            if self.inside_of:
                lines.append(f'  <property name="modex-inside-of" value="{self.inside_of}"/>')
            lines.append(f'  <property name="modex-repeat" type="int" value="{self.repeat}"/>')
            lines.append(" </properties>")
        return [*lines, "</wangset>"]
