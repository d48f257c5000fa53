/* Borland's calls for numbers and strings. */

#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <strings.h>

/* These two were macros. As functions they leave a program free to have its own. */
int modex_min(int first, int second)
{
    return first < second ? first : second;
}

int modex_max(int first, int second)
{
    return first > second ? first : second;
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
