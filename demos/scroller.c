/* Scrolls a level as the games of 1994 did. The arrow keys move, and Esc leaves.
 *
 *     ports/fastgraph/fgcc demos/scroller.c -o scroller && ./scroller
 *
 * Video memory holds two pages that are two tiles larger than the screen, and the tiles below them.
 * Most steps only pan. When the screen reaches an edge of its page, what is still good is copied to
 * the other page, one new column or row is drawn there, and the pages swap. Press F9 to watch. */

#include <fastgraf.h>

enum { TILE = 16, LEVEL_COLUMNS = 120, LEVEL_ROWS = 40 };
enum { COLUMNS = 22, ROWS = 15, PAGE_WIDTH = COLUMNS * TILE, PAGE_HEIGHT = ROWS * TILE };
enum { TILES_TOP = 2 * PAGE_HEIGHT, SPEED = 2 };
enum { SKY, CLOUD, GRASS, EARTH, BRICK };
enum { ESC = 1, UP = 72, LEFT = 75, RIGHT = 77, DOWN = 80 };

static int page_top;                /* Where the visual page starts in video memory */
static int first_column, first_row; /* The level's tile at the page's top left */

static void fill(int color, int left, int right, int top, int bottom)
{
    fg_setcolor(color);
    fg_rect(left, right, TILES_TOP + top, TILES_TOP + bottom);
}

static void draw_the_tiles(void)
{
    fill(77, SKY * TILE, GRASS * TILE - 1, 0, 15);
    fill(15, CLOUD * TILE, CLOUD * TILE + 15, 8, 12);
    fill(15, CLOUD * TILE + 4, CLOUD * TILE + 11, 5, 7);
    fill(6, GRASS * TILE, BRICK * TILE - 1, 0, 15);
    fill(2, GRASS * TILE, GRASS * TILE + 15, 0, 4);
    fill(114, EARTH * TILE + 3, EARTH * TILE + 5, 6, 7);
    fill(8, BRICK * TILE, BRICK * TILE + 15, 0, 15);
    fill(7, BRICK * TILE, BRICK * TILE + 14, 0, 6);
    fill(7, BRICK * TILE + 1, BRICK * TILE + 15, 8, 14);
}

static int tile_at(int column, int row)
{
    int ground = 9 + column / 7 % 3 + column / 17 % 2;
    if (row < ground)
        return (column * 7 + row * 13) % 23 == 0 ? CLOUD : SKY;
    if (row == ground)
        return GRASS;
    return row > 13 && (column / 4 + row / 3) % 4 == 0 ? BRICK : EARTH;
}

static void put_tile(int top, int column, int row)
{
    int left = tile_at(first_column + column, first_row + row) * TILE;
    int bottom = top + row * TILE + TILE - 1;
    fg_transfer(left, left + TILE - 1, TILES_TOP, TILES_TOP + TILE - 1, column * TILE, bottom, 0, 0);
}

/* Moves the page through the level by one tile. One of the two steps is 1 or -1, and the other 0. */
static void swap_pages(int across, int down)
{
    int hidden_top = PAGE_HEIGHT - page_top;
    int left = across > 0 ? TILE : 0;
    int right = PAGE_WIDTH - 1 - (across < 0 ? TILE : 0);
    int top = down > 0 ? TILE : 0;
    int bottom = PAGE_HEIGHT - 1 - (down < 0 ? TILE : 0);
    int row, column;

    fg_transfer(left, right, page_top + top, page_top + bottom, left - across * TILE,
                hidden_top + bottom - down * TILE, 0, 0);
    first_column += across;
    first_row += down;
    for (row = 0; across != 0 && row < ROWS; row++)
        put_tile(hidden_top, across > 0 ? COLUMNS - 1 : 0, row);
    for (column = 0; down != 0 && column < COLUMNS; column++)
        put_tile(hidden_top, column, down > 0 ? ROWS - 1 : 0);
    page_top = hidden_top;
}

static int step(int place, int less_key, int more_key, int most)
{
    place += SPEED * (fg_kbtest(more_key) - fg_kbtest(less_key));
    return place < 0 ? 0 : place > most ? most : place;
}

/* The screen can be from 0 to 2 tiles into its page. */
static int swap_needed(int offset)
{
    return offset < 0 ? -1 : offset > 2 * TILE;
}

int main(void)
{
    /* The screen's top left, in the level. */
    int x = 0;
    int y = 0;
    int cell;
    fg_setmode(20);
    fg_resize(PAGE_WIDTH, TILES_TOP + TILE);
    draw_the_tiles();
    for (cell = 0; cell < COLUMNS * ROWS; cell++)
        put_tile(page_top, cell % COLUMNS, cell / COLUMNS);

    fg_kbinit(1);
    while (!fg_kbtest(ESC)) {
        int next_y = step(y, UP, DOWN, LEVEL_ROWS * TILE - 200);
        int down = swap_needed(next_y - first_row * TILE);
        int across;
        x = step(x, LEFT, RIGHT, LEVEL_COLUMNS * TILE - 320);
        across = swap_needed(x - first_column * TILE);
        /* A second swap would draw on the page that still shows, so its step waits for a frame. */
        if (across == 0 || down == 0)
            y = next_y;
        if (across != 0 || down != 0)
            swap_pages(across, across != 0 ? 0 : down);
        fg_pan(x - first_column * TILE, page_top + y - first_row * TILE);
    }
    fg_kbinit(0);
    fg_setmode(3);
    fg_reset();
    return 0;
}
