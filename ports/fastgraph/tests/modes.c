/* Modes, pages and the palette. */

#include "check.h"

static void a_mode_has_its_pages(void)
{
    CHECK(fg_testmode(19, 1), 1);
    CHECK(fg_testmode(19, 2), 0);
    CHECK(fg_testmode(20, 4), 1);
    CHECK(fg_testmode(20, 5), 0);
    CHECK(fg_testmode(13, 1), 0);
    CHECK(fg_testmode(26, 1), 0);
    CHECK(fg_svgainit(0), 0);
}

static void setting_a_mode_clears_all(int mode)
{
    fg_setmode(20);
    fg_setpage(1);
    fg_move(9, 9);
    fill(5, 0, 319, 0, 199);
    fg_setmode(mode);
    CHECK(fg_getcolor(), 0);
    fg_setcolor(3);
    fg_draw(1, 0);
    fg_setpage(0);
    CHECK_PIXELS(0, 0, "33. ...");
    fg_setpage(1);
    CHECK(fg_getpixel(9, 9), 0);
}

static void pages_follow_each_other_in_memory(void)
{
    fg_setmode(20);
    fill(4, 7, 7, 401, 401);
    fg_setpage(2);
    CHECK(fg_getpixel(7, 1), 4);
    fg_setpage(1);
    fill(6, 0, 319, 0, 199);
    fg_erase();
    CHECK_PIXELS(7, 199, ". . 4");
}

static void resizing_makes_one_page_and_opens_the_clip_region(void)
{
    fg_setmode(20);
    fg_resize(352, 744);
    fg_setcolor(2);
    fg_point(351, 743);
    fg_point(352, 700);
    CHECK_PIXELS(350, 743, ".2");
    CHECK_PIXELS(0, 700, ". .");
}

static void some_calls_have_no_effect(void)
{
    fg_setmode(20);
    fill(1, 0, 0, 0, 0);
    fg_setfunc(3);
    fg_setnum(0);
    fill(3, 0, 0, 0, 0);
    fg_reset();
    CHECK(fg_getpixel(0, 0), 3);
}

static void the_palette_starts_as_the_bios_leaves_it_and_wraps(void)
{
    static const char levels[] = {1, 2, 3, 61, 62, 63};
    char read[9];
    fg_setmode(19);
    fg_getdacs(6, 2, read);
    CHECK(memcmp(read, "\x2a\x15\x00\x2a\x2a\x2a", 6), 0);
    fg_setdacs(255, 2, levels);
    fg_setrgb(1, 10, 20, 30);
    fg_getdacs(255, 3, read);
    CHECK(memcmp(read, "\x01\x02\x03\x3d\x3e\x3f\x0a\x14\x1e", 9), 0);
}

int main(void)
{
    a_mode_has_its_pages();
    setting_a_mode_clears_all(19);
    setting_a_mode_clears_all(20);
    pages_follow_each_other_in_memory();
    resizing_makes_one_page_and_opens_the_clip_region();
    some_calls_have_no_effect();
    the_palette_starts_as_the_bios_leaves_it_and_wraps();
    return 0;
}
