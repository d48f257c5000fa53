"""Finding a place on a sheet for each block of tiles."""

COLUMNS = 20
# The editor's classic view shows so many rows at a time, and a block should not be split between two.
PAGE_ROWS = 12

Cell = tuple[int, int]


class Packer:
    def __init__(self) -> None:
        self.taken: set[Cell] = set()
        # Nothing more is put above this row.
        self.first_row = 0

    def rows(self) -> int:
        return max((y + 1 for _, y in self.taken), default=0)

    def end_pages(self) -> None:
        """What follows is not picked by hand, so it goes below all the rest and may be split."""
        self.first_row = self.rows()

    def place(self, columns: int, rows: int) -> Cell:
        """Takes the first free block of this size, and gives its top left."""
        top = self.first_row
        while True:
            is_split = self.first_row == 0 and top % PAGE_ROWS + min(rows, PAGE_ROWS) > PAGE_ROWS
            for left in range(0 if is_split else COLUMNS - columns + 1):
                cells = {(left + x, top + y) for x in range(columns) for y in range(rows)}
                if not cells & self.taken:
                    self.taken |= cells
                    return left, top
            top += 1
