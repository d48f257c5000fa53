/* Bitmaps, copies within video memory, and PCX files. */

#include "check.h"

/* Its top row is 4 0 6. */
static const char image[] = {1, 2, 3, 4, 0, 6};

/* Colour 9 is behind, and the clip region ends after two of the image's columns. */
static void prepare(void)
{
    fg_setmode(20);
    fill(9, 0, 9, 0, 3);
    fg_setclip(0, 2, 0, 199);
    fg_move(1, 2);
}

static void images_start_with_their_bottom_row(void)
{
    char read[6];
    prepare();
    fg_drwimage(image, 3, 2);
    CHECK_PIXELS(0, 0, "99999 94969 91239 99999");
    prepare();
    fg_clpimage(image, 3, 2);
    CHECK_PIXELS(0, 1, "94999 91299");
    prepare();
    fg_flpimage(image, 3, 2);
    CHECK_PIXELS(0, 1, "96999 93299");
    prepare();
    fg_putimage(image, 3, 2);
    CHECK_PIXELS(0, 1, "94.69 91239");
    fg_getimage(read, 3, 2);
    CHECK(memcmp(read, image, 6), 0);
}

static void maps_have_a_bit_for_each_pixel(void)
{
    char read[2];
    prepare();
    fg_setcolor(5);
    fg_drawmap("\xc1\x20", 1, 2);
    CHECK_PIXELS(0, 1, "9995999999 9559999959");
    fg_setcolor(9);
    fg_getmap(read, 1, 2);
    CHECK(memcmp(read, "\x3e\xdf", 2), 0);
}

static void runs_wrap_upwards(void)
{
    static const char runs[] = {7, 4, 0, 1};
    prepare();
    fg_display(runs, 2, 3);
    CHECK_PIXELS(0, 1, "97.99 97779");
}

static void a_transfer_keeps_its_plane_and_a_keyed_one_does_not(void)
{
    prepare();
    fg_putimage(image, 3, 2);
    fg_setpage(1);
    fill(8, 0, 19, 0, 9);
    fg_transfer(1, 3, 1, 2, 7, 1, 0, 1);
    CHECK_PIXELS(4, 0, "84.68 81238");
    fg_tcmask(1);
    fg_tcxfer(1, 3, 1, 2, 7, 3, 0, 1);
    CHECK_PIXELS(6, 2, "84868 81238");
    fg_tcmask(1 << 2 | 1 << 4);
    fg_tcxfer(1, 3, 1, 2, 7, 5, 0, 1);
    CHECK_PIXELS(6, 4, "88.68 81838");
}

static void a_transfer_onto_itself_reads_first(void)
{
    prepare();
    fg_putimage(image, 3, 2);
    fg_transfer(1, 3, 1, 2, 1, 3, 0, 0);
    CHECK_PIXELS(1, 1, "4.6 4.6 123");
}

static void areas_and_pages_are_saved_and_restored(void)
{
    prepare();
    fg_sethpage(2);
    fg_save(1, 2, 1, 1);
    fill(3, 0, 9, 0, 3);
    fg_restore(2, 3, 1, 1);
    CHECK_PIXELS(0, 1, "339.3 33333");
    fg_copypage(2, 3);
    fg_setpage(3);
    CHECK_PIXELS(0, 0, ".... .99. ....");
}

static void a_picture_comes_back_to_its_place_with_its_palette(void)
{
    unsigned char header[128];
    char levels[3];
    prepare();
    fg_putimage(image, 3, 2);
    fg_setrgb(1, 63, 1, 32);
    CHECK(fg_makepcx(1, 3, 1, 2, "Made.pcx"), 0);
    CHECK(fg_pcxhead("MADE.PCX", header), 0);
    CHECK(memcmp(header + 4, "\1\0\1\0\3\0\2\0", 8), 0);
    CHECK(fg_pcxmode(header), 19);

    fg_setmode(19);
    fg_move(10, 20);
    CHECK(fg_showpcx("made.pcx", 3), 0);
    CHECK_PIXELS(10, 20, "4.6. 123.");
    fg_getdacs(1, 1, levels);
    CHECK(memcmp(levels, "\0\0\x2a", 3), 0);
    CHECK(fg_showpcx(".\\made.pcx", 0), 0);
    CHECK_PIXELS(0, 1, ".4.6 .123");
    fg_getdacs(1, 1, levels);
    CHECK(memcmp(levels, "\x3f\x01\x20", 3), 0);
}

int main(void)
{
    images_start_with_their_bottom_row();
    maps_have_a_bit_for_each_pixel();
    runs_wrap_upwards();
    a_transfer_keeps_its_plane_and_a_keyed_one_does_not();
    a_transfer_onto_itself_reads_first();
    areas_and_pages_are_saved_and_restored();
    a_picture_comes_back_to_its_place_with_its_palette();
    return 0;
}
