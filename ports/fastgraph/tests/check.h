/* What the tests share. A test prints nothing unless it fails. */

#include <fastgraf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(actual, expected) check_number(actual, expected, #actual, __FILE__, __LINE__)
/* `rows` has a digit for each pixel, or a dot for colour 0, and a space after each row but the last. */
#define CHECK_PIXELS(left, top, rows) check_pixels(left, top, rows, __FILE__, __LINE__)

static inline void check_number(long actual, long expected, const char *what, const char *file, int line)
{
    if (actual != expected) {
        printf("%s:%d: %s is %ld, and not %ld\n", file, line, what, actual, expected);
        exit(1);
    }
}

static inline void check_pixels(int left, int y, const char *rows, const char *file, int line)
{
    int x = left;
    for (; *rows; rows++) {
        char what[60];
        if (*rows == ' ') {
            x = left;
            y++;
            continue;
        }
        sprintf(what, "the pixel at %d,%d", x, y);
        check_number(fg_getpixel(x++, y), *rows == '.' ? 0 : *rows - '0', what, file, line);
    }
}

static inline void fill(int color, int left, int right, int top, int bottom)
{
    fg_setcolor(color);
    fg_rect(left, right, top, bottom);
}
