/* What reaches the screen. Each key brings the next picture, which the suite looks at. */

#include "check.h"

int main(void)
{
    fg_setmode(20);
    fg_setrgb(255, 63, 63, 63);
    fill(1, 0, 319, 0, 199);
    fg_setpage(2);
    fill(4, 0, 319, 0, 199);
    fill(14, 20, 29, 30, 39);
    fg_waitkey();

    fg_setvpage(2);
    fg_mouseini();
    fg_mousemov(100, 50);
    fg_mousevis(1);
    fg_waitkey();

    fg_mousefin();
    fg_pan(0, 28);
    fg_waitkey();
    return 0;
}
