/* Drawing in one colour, in both modes. */

#include "check.h"

static void a_rectangle_is_not_clipped_and_runs_into_the_next_row(void)
{
    fg_setclip(0, 9, 0, 9);
    fill(7, 318, 321, 20, 20);
    CHECK(fg_getcolor(), 7);
    CHECK_PIXELS(317, 20, ".77 ...");
    CHECK_PIXELS(0, 20, "... 77.");
}

static void boxes_and_points_are_clipped(void)
{
    fg_setclip(0, 3, 0, 9);
    fg_setcolor(1);
    fg_box(1, 5, 1, 3);
    fg_setcolor(2);
    fg_point(3, 2);
    fg_point(4, 2);
    CHECK_PIXELS(0, 0, "...... .111.. .1.2.. .111.. ......");
}

static void an_xor_box_changes_each_pixel_once(void)
{
    fill(1, 0, 3, 0, 0);
    fg_setcolor(3);
    fg_boxx(0, 2, 0, 2);
    CHECK_PIXELS(0, 0, "2221 3.3. 333.");
    fg_boxx(0, 2, 0, 2);
    CHECK_PIXELS(0, 0, "1111 .... ....");
}

static void lines_have_both_ends_and_round_halves_up(void)
{
    fg_setclip(0, 4, 0, 3);
    fg_setcolor(5);
    fg_draw(4, 2);
    fg_draw(4, 9);
    CHECK_PIXELS(0, 0, "5.... .55.. ...55 ....5 .....");
}

static void the_joint_of_xor_lines_cancels(void)
{
    fg_setcolor(6);
    fg_move(1, 1);
    fg_drawx(3, 1);
    fg_drawx(3, 3);
    CHECK_PIXELS(0, 1, ".66. ...6 ...6");
}

static void paint_stops_at_other_colours_and_not_at_the_clip_region(void)
{
    fg_setcolor(1);
    fg_box(0, 4, 0, 3);
    fg_setclip(0, 1, 0, 1);
    fg_setcolor(2);
    fg_paint(1, 1);
    CHECK_PIXELS(0, 0, "11111. 12221. 12221. 11111. ......");
}

static int count_in_cell(int left)
{
    int count = 0;
    for (int at = 0; at < 64; at++)
        count += fg_getpixel(left + at % 8, 8 + at / 8) == 9;
    return count;
}

static void print_takes_a_count_and_moves_on(void)
{
    fg_setcolor(9);
    fg_move(8, 15);
    fg_print("M MM", 3);
    CHECK(count_in_cell(8) > 12, 1);
    CHECK(count_in_cell(16), 0);
    CHECK(count_in_cell(24), count_in_cell(8));
    CHECK(count_in_cell(32), 0);
    fg_print("M", 1);
    CHECK(count_in_cell(32), count_in_cell(8));
}

int main(void)
{
    static void (*const tests[])(void) = {
        a_rectangle_is_not_clipped_and_runs_into_the_next_row,
        boxes_and_points_are_clipped,
        an_xor_box_changes_each_pixel_once,
        lines_have_both_ends_and_round_halves_up,
        the_joint_of_xor_lines_cancels,
        paint_stops_at_other_colours_and_not_at_the_clip_region,
        print_takes_a_count_and_moves_on,
    };
    for (int mode = 19; mode <= 20; mode++) {
        for (size_t test = 0; test < sizeof tests / sizeof *tests; test++) {
            fg_setmode(mode);
            tests[test]();
        }
    }
    return 0;
}
