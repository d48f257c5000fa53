/* The calls of DOS and of Borland's C that the programs make, and the real `main`.
 * fgcc links a program's call to `name` to `modex_name`, wherever there is one. */

#include <ctype.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

/* The first two are in Rust, and the last is the program's. */
int modex_run_program(int (*program)(int, char **), int argc, char **argv);
void modex_find_file(const char *name, char *found, size_t room);
int modex_main(int argc, char **argv);

static int program(int argc, char **argv)
{
    int status = modex_main(argc, argv);
    /* A `void main` returns whatever was in a register. */
    return MAIN_HAS_STATUS ? status : 0;
}

int main(int argc, char **argv)
{
    return modex_run_program(program, argc, argv);
}

/* Programs read memory that they have not set, and a run must repeat exactly. */
void *modex_malloc(size_t size)
{
    return calloc(1, size);
}

FILE *modex_fopen(const char *name, const char *mode)
{
    char path[PATH_MAX];
    modex_find_file(name, path, sizeof path);
    return fopen(path, mode);
}

int modex_access(const char *name, int mode)
{
    char path[PATH_MAX];
    modex_find_file(name, path, sizeof path);
    return access(path, mode);
}

int modex_remove(const char *name)
{
    char path[PATH_MAX];
    modex_find_file(name, path, sizeof path);
    return unlink(path);
}

int modex_unlink(const char *name)
{
    return modex_remove(name);
}

long modex_filelength(int handle)
{
    struct stat status;
    return fstat(handle, &status) == 0 ? (long)status.st_size : -1;
}

/* How many of the bytes that a call asks for stand for one number. It may say 2 or sizeof(int). */
static size_t bytes_per_number(size_t size, int width)
{
    size_t own = abs(width) == 2 ? sizeof(int) : sizeof(long);
    return size == (size_t)abs(width) ? size : own;
}

size_t modex_fread(void *buffer, size_t size, size_t count, FILE *file, int width)
{
    if (width == 0 || size == 0)
        return fread(buffer, size, count, file);
    size_t each = bytes_per_number(size, width);
    size_t numbers = size * count / each;
    for (size_t done = 0; done < numbers; done++) {
        uint32_t value = 0;
        if (fread(&value, (size_t)abs(width), 1, file) != 1)
            return done * each / size;
        if (abs(width) == 2)
            ((int *)buffer)[done] = width < 0 ? (int16_t)value : (int)value;
        else
            ((long *)buffer)[done] = width < 0 ? (int32_t)value : (long)value;
    }
    return count;
}

size_t modex_fwrite(const void *buffer, size_t size, size_t count, FILE *file, int width)
{
    if (width == 0 || size == 0)
        return fwrite(buffer, size, count, file);
    size_t each = bytes_per_number(size, width);
    size_t numbers = size * count / each;
    for (size_t done = 0; done < numbers; done++) {
        long value = abs(width) == 2 ? ((const int *)buffer)[done] : ((const long *)buffer)[done];
        if (fwrite(&value, (size_t)abs(width), 1, file) != 1)
            return done * each / size;
    }
    return count;
}

/* An unsigned had 16 bits. */
unsigned modex__rotl(unsigned value, int steps)
{
    unsigned twice = (value & 0xffff) * 0x10001;
    return twice << (steps & 15) >> 16;
}

unsigned modex__rotr(unsigned value, int steps)
{
    return modex__rotl(value, 16 - (steps & 15));
}

int modex_strcmpi(const char *first, const char *second)
{
    return strcasecmp(first, second);
}

int modex_stricmp(const char *first, const char *second)
{
    return strcasecmp(first, second);
}

char *modex_strupr(char *text)
{
    for (char *letter = text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return text;
}

char *modex_strlwr(char *text)
{
    for (char *letter = text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return text;
}

static char *write_digits(uint32_t value, char *text, uint32_t radix)
{
    if (value >= radix)
        text = write_digits(value / radix, text, radix);
    text[0] = "0123456789abcdefghijklmnopqrstuvwxyz"[value % radix];
    text[1] = '\0';
    return text + 1;
}

/* A long had 32 bits, so only those of the argument count. Only a decimal number has a sign. */
char *modex_ltoa(int32_t value, char *text, int radix)
{
    text[0] = '\0';
    if (radix == 10)
        sprintf(text, "%d", value);
    else if (radix >= 2 && radix <= 36)
        write_digits((uint32_t)value, text, (uint32_t)radix);
    return text;
}

char *modex_itoa(int value, char *text, int radix)
{
    return modex_ltoa(radix == 10 ? value : value & 0xffff, text, radix);
}
