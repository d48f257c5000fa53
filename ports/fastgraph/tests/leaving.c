/* A handler of atexit may still use Fastgraph. */

#include <fastgraf.h>

static void restore(void)
{
    fg_setmode(3);
    puts("restored");
}

int main(void)
{
    atexit(restore);
    fg_setmode(20);
    exit(0);
}
