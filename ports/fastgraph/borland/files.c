/* Files as DOS had them: names in any case, lines that end with CR, and numbers of 16 and 32 bits. */

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define END_OF_TEXT 0x1a

/* This is in Rust. */
void modex_find_file(const char *name, char *found, size_t room);

/* Closes `file`, and gives a copy that has no CR and ends at the first Ctrl+Z. */
static FILE *as_text(FILE *file)
{
    FILE *copy = tmpfile();
    if (copy) {
        for (int byte; (byte = getc(file)) != EOF && byte != END_OF_TEXT;) {
            if (byte != '\r')
                putc(byte, copy);
        }
        rewind(copy);
    }
    fclose(file);
    return copy;
}

FILE *modex_fopen(const char *name, const char *mode)
{
    char path[PATH_MAX];
    modex_find_file(name, path, sizeof path);
    FILE *file = fopen(path, mode);
    int reads_text = mode[0] == 'r' && !strpbrk(mode, "b+");
    return file && reads_text ? as_text(file) : file;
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

int modex_rename(const char *old_name, const char *new_name)
{
    char old_path[PATH_MAX];
    char new_path[PATH_MAX];
    modex_find_file(old_name, old_path, sizeof old_path);
    modex_find_file(new_name, new_path, sizeof new_path);
    /* DOS never replaced a file in this way. */
    return access(new_path, F_OK) == 0 ? -1 : rename(old_path, new_path);
}

long modex_filelength(int handle)
{
    struct stat status;
    return fstat(handle, &status) == 0 ? (long)status.st_size : -1;
}

/* How many of the bytes that a call asks for stand for one number. A program may count them with
 * sizeof, or in DOS's bytes. `spelling` is its size and count as it wrote them, if they are constant. */
static size_t bytes_per_number(size_t size, size_t count, int width, const char *spelling)
{
    size_t in_file = (size_t)abs(width);
    size_t own = in_file == 2 ? sizeof(int) : sizeof(long);
    int is_spelled_out = spelling && !strstr(spelling, "sizeof");
    return is_spelled_out || size == in_file || size * count % own != 0 ? in_file : own;
}

/* A call for one byte of an int moves just that byte. */
static int has_whole_number(size_t size, size_t count, int width)
{
    return width != 0 && size * count >= (size_t)abs(width);
}

size_t modex_fread(void *buffer, size_t size, size_t count, FILE *file, int width, const char *spelling)
{
    if (!has_whole_number(size, count, width))
        return fread(buffer, size, count, file);
    size_t each = bytes_per_number(size, count, width, spelling);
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

size_t modex_fwrite(const void *buffer, size_t size, size_t count, FILE *file, int width, const char *spelling)
{
    if (!has_whole_number(size, count, width))
        return fwrite(buffer, size, count, file);
    size_t each = bytes_per_number(size, count, width, spelling);
    size_t numbers = size * count / each;
    for (size_t done = 0; done < numbers; done++) {
        long value = abs(width) == 2 ? ((const int *)buffer)[done] : ((const long *)buffer)[done];
        if (fwrite(&value, (size_t)abs(width), 1, file) != 1)
            return done * each / size;
    }
    return count;
}
