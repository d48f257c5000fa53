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

static void bytes_may_be_counted_as_on_dos(void)
{
    int grid[2][2] = {{1, 2}, {3, -4}};
    int row[4] = {0};
    FILE *file = fopen("grid", "w+b");
    CHECK(file != NULL, 1);
    CHECK(fwrite(grid, sizeof grid, 1, file), 1);
    CHECK(ftell(file), 8);
    rewind(file);
    CHECK(fread(row, 1, 2, file), 2);
    CHECK(fread(row + 1, 4, 1, file), 1);
    CHECK(row[0] * 1000 + row[1] * 100 + row[2] * 10 + row[3], 1230);
    rewind(file);
    CHECK(fread(row + 3, 1, 1, file), 1);
    CHECK(row[3], 1);
    fclose(file);
    CHECK(rename("GRID", "Moved"), 0);
    CHECK(unlink("MOVED"), 0);
}

static void text_has_no_cr_and_ends_at_ctrl_z(void)
{
    char text[20] = {0};
    FILE *file = fopen("text", "wb");
    CHECK(file != NULL, 1);
    fputs("a\r\nb\r\n\x1a more", file);
    fclose(file);
    file = fopen("TEXT", "rt");
    CHECK(fread(text, 1, sizeof text, file), 4);
    CHECK(strcmp(text, "a\nb\n"), 0);
    fclose(file);
}

static void chance_is_in_range(void)
{
    int seen = 0;
    randomize();
    for (int turn = 0; turn < 200; turn++) {
        CHECK(rand() <= RAND_MAX, 1);
        seen |= 1 << random(3);
    }
    CHECK(seen, 7);
}

static void waits_take_the_programs_time(void)
{
    long start = fg_getclock();
    sleep(1);
    delay(100);
    CHECK(fg_getclock() - start, 20);
}

static void numbers_have_16_bits(void)
{
    char text[40];
    CHECK(min(3, max(-1, 2)), 2);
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
    bytes_may_be_counted_as_on_dos();
    text_has_no_cr_and_ends_at_ctrl_z();
    chance_is_in_range();
    waits_take_the_programs_time();
    numbers_have_16_bits();
    return 0;
}
