/* The keyboard, the mouse and time. input.txt is its script, for a window of 320x200. */

#include "check.h"

#define SCAN_CTRL 29
#define SCAN_LEFT 75

/* An extended code is negative. */
static int next_key(void)
{
    unsigned char ascii, extended;
    fg_getkey(&ascii, &extended);
    return ascii - extended;
}

static void keys_are_typed_as_the_bios_types_them(void)
{
    unsigned char ascii = 1, extended = 1;
    fg_intkey(&ascii, &extended);
    CHECK(ascii + extended, 0);
    CHECK(next_key(), 'a');
    CHECK(next_key(), 'A');
    CHECK(next_key(), 27);
    CHECK(next_key(), -SCAN_LEFT);
    CHECK(getch(), 0);
    CHECK(kbhit(), 1);
    CHECK(getch(), 60);
    CHECK(kbhit(), 0);
    CHECK(next_key(), -45);
    CHECK(next_key(), 'x');
    fg_intkey(&ascii, &extended);
    CHECK(ascii, 'y');
    /* The z that is waiting does not count. */
    fg_waitkey();
    CHECK(next_key(), '2');
}

static void held_keys_are_seen_and_not_typed(void)
{
    fg_kbinit(1);
    CHECK(fg_kbtest(0), 0);
    while (!fg_kbtest(SCAN_LEFT))
        ;
    CHECK(fg_kbtest(SCAN_CTRL), 1);
    CHECK(fg_kbtest(1), 0);
    while (fg_kbtest(0))
        ;
    fg_kbinit(0);
    CHECK(next_key(), '3');
}

static void the_mouse_is_on_the_page_and_inside_its_limits(void)
{
    int x, y, buttons, count;
    fg_resize(352, 700);
    fg_pan(16, 240);
    CHECK(fg_mouseini(), 2);
    fg_mouselim(0, 200, 240, 439);
    fg_mousemov(300, 10);
    fg_mousepos(&x, &y, &buttons);
    CHECK(x * 1000L + y, 200240);
    do
        fg_mousepos(&x, &y, &buttons);
    while (!buttons);
    CHECK(x * 1000L + y, 46290);
    CHECK(buttons, 2);
    CHECK(next_key(), '4');
    fg_mousebut(1, &count, &x, &y);
    CHECK(count, 2);
    CHECK(x * 1000L + y, 200300);
    fg_mousebut(1, &count, &x, &y);
    CHECK(count, 0);
    fg_mousebut(-2, &count, &x, &y);
    CHECK(count, 1);
}

static int interrupts;

static void count_interrupt(void)
{
    interrupts++;
}

static void time_passes_as_it_did(void)
{
    void (*old)(void) = getvect(0x1c);
    long start;
    fg_waitfor(1);
    start = fg_getclock();
    setvect(0x1c, count_interrupt);
    set_rate(8);
    fg_waitfor(10);
    CHECK(fg_getclock() - start, 10);
    CHECK(interrupts, 80);
    setvect(0x1c, old);
    for (int frame = 0; frame < 140; frame++)
        fg_pan(0, 0);
    CHECK(fg_getclock() - start, 10 + 36);
    CHECK(interrupts, 80);
}

int main(void)
{
    fg_setmode(20);
    keys_are_typed_as_the_bios_types_them();
    held_keys_are_seen_and_not_typed();
    the_mouse_is_on_the_page_and_inside_its_limits();
    time_passes_as_it_did();
    /* The script's end would give status 0 too. */
    puts("done");
    return 0;
}
