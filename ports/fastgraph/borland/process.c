/* The real `main`, and Borland's calls for memory, time and chance.
 * fgcc links a program's call to `name` to `modex_name`, wherever there is one. */

#include <fastgraf.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* The first three are in Rust, and the last is the program's. */
int modex_run_program(int (*program)(int, char **), int argc, char **argv);
void modex_delay(int milliseconds);
_Noreturn void modex_end_program(int status);
int modex_main(int argc, char **argv);

/* The C library would call these on the window's thread, where they could not use Fastgraph. */
static void (*at_exit[32])(void);
static size_t at_exit_count;

int modex_atexit(void (*handler)(void))
{
    if (at_exit_count == sizeof at_exit / sizeof *at_exit)
        return 1;
    at_exit[at_exit_count++] = handler;
    return 0;
}

static void call_exit_handlers(void)
{
    while (at_exit_count > 0)
        at_exit[--at_exit_count]();
}

void modex_exit(int status)
{
    call_exit_handlers();
    modex_end_program(status);
}

static int program(int argc, char **argv)
{
    int status = modex_main(argc, argv);
    call_exit_handlers();
    /* A `void main` returns whatever was in a register. */
    return MAIN_HAS_STATUS ? status : 0;
}

int main(int argc, char **argv)
{
    /* DOS showed a prompt at once, even one that ends no line. */
    setvbuf(stdout, NULL, _IONBF, 0);
    return modex_run_program(program, argc, argv);
}

/* Programs read memory that they have not set, and a run must repeat exactly. */
void *modex_malloc(size_t size)
{
    return calloc(1, size);
}

void *modex_farmalloc(uint32_t size)
{
    return modex_malloc(size);
}

void modex_farfree(void *block)
{
    free(block);
}

void modex_sleep(int seconds)
{
    modex_delay((seconds & 0xffff) * 1000);
}

/* The window shows a picture only once some of the program's time has passed. */
int modex_getchar(void)
{
    modex_delay(50);
    return getchar();
}

static uint32_t seed = 1;

void modex_srand(unsigned start)
{
    seed = start & 0xffff;
}

void modex_randomize(void)
{
    modex_srand((unsigned)fg_getclock());
}

/* Programs count on numbers of 15 bits. */
int modex_rand(void)
{
    seed = seed * 22695477 + 1;
    return seed >> 16 & 0x7fff;
}

int modex_random(int count)
{
    return (int)((int64_t)modex_rand() * count / 0x8000);
}
