/* What Borland's C gave every program. fgcc includes this before each source.
 *
 * The functions are declared with no prototypes, since programs declare some of them again in ways of
 * their own. fgcc links each to the one that has `modex_` before its name. */

#ifndef MODEX_BORLAND_H
#define MODEX_BORLAND_H

/* The system's headers must not see __TURBOC__, so they come first. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define __TURBOC__ 0x0400
#define far
#define near
#define huge
#define interrupt
#define cdecl
#define pascal

#define main modex_main

#undef RAND_MAX
#define RAND_MAX 0x7fff

void (*getvect())();
void *farmalloc();
char *itoa();
char *ltoa();
char *strdup();
char *strlwr();
char *strupr();
long filelength();

/* A file has 2 bytes for an int and 4 for a long, and the buffer's type tells which it holds. A
 * negative width is of a signed type. */
#define MODEX_WIDTH_IN_FILE(buffer) \
    _Generic((buffer), int *: -2, unsigned *: 2, long *: -4, unsigned long *: 4, \
             int (*)[]: -2, unsigned (*)[]: 2, long (*)[]: -4, unsigned long (*)[]: 4, default: 0)
#define MODEX_SPELLING(bytes) (__builtin_constant_p(bytes) ? #bytes : NULL)
size_t modex_fread(void *, size_t, size_t, FILE *, int, const char *);
size_t modex_fwrite(const void *, size_t, size_t, FILE *, int, const char *);
#define fread(buffer, size, count, file) \
    modex_fread(buffer, size, count, file, MODEX_WIDTH_IN_FILE(buffer), MODEX_SPELLING((size) * (count)))
#define fwrite(buffer, size, count, file) \
    modex_fwrite(buffer, size, count, file, MODEX_WIDTH_IN_FILE(buffer), MODEX_SPELLING((size) * (count)))

#endif
