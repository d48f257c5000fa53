/* The calls of DOS and of Borland's C. */

#include <dos.h>
#include <io.h>
#include <math.h>
#include <time.h>

#include "check.h"

static void files_have_short_numbers_and_names_in_any_case(void)
{
    int numbers[2] = {-2, 300};
    long large = -70000;
    FILE *file = fopen("Numbers.Dat", "wb");
    CHECK(file != NULL, 1);
    CHECK(fwrite(numbers, sizeof(int), 2, file), 2);
    CHECK(fwrite(&large, sizeof large, 1, file), 1);
    CHECK(fwrite("ab", 1, 2, file), 2);
    fclose(file);

    CHECK(access("NUMBERS.DAT", 0), 0);
    file = fopen("numbers.dat", "rb");
    CHECK(filelength(fileno(file)), 10);
    CHECK(fread(&numbers[1], 2, 1, file), 1);
    CHECK(fread(&numbers[0], sizeof(int), 1, file), 1);
    large = 0;
    CHECK(fread(&large, 4, 1, file), 1);
    CHECK(numbers[1], -2);
    CHECK(numbers[0], 300);
    CHECK(large, -70000);
    CHECK(fread(numbers, sizeof(int), 2, file), 1);
    fclose(file);
    CHECK(remove("nUMBERS.dAT"), 0);
    CHECK(access("Numbers.Dat", 0), -1);
}

static void numbers_have_16_bits(void)
{
    char text[40];
    CHECK(_rotl(0x8001, 1), 3);
    CHECK(_rotr(0x8001, 1), 0xc000);
    CHECK(strcmp(itoa(-12, text, 10), "-12"), 0);
    CHECK(strcmp(strupr(itoa(-1, text, 16)), "FFFF"), 0);
    CHECK(strcmp(ltoa(70000, text, 10), "70000"), 0);
    CHECK(strcmpi(itoa(0xbeef, text, 16), "BEEF"), 0);
}

int main(void)
{
    files_have_short_numbers_and_names_in_any_case();
    numbers_have_16_bits();
    return 0;
}
