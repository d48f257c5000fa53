/* Calls with no sense in them. None may stop the program, or touch its memory. */

#include "check.h"

static int wild(void)
{
    static const int numbers[] = {-2147483647 - 1, -40000, -32768, -321, -1, 0, 1, 3, 199, 320, 819, 32767, 2147483647};
    return numbers[rand() % (sizeof numbers / sizeof *numbers)];
}

static void draw_wildly(void)
{
    static const char image[64] = {1, 2, 3, 200, 5, 255};
    char read[66] = {0};
    fg_setpage(wild());
    fg_setvpage(wild());
    fg_sethpage(wild());
    fg_setcolor(wild());
    fg_setclip(wild(), wild(), wild(), wild());
    fg_move(wild(), wild());
    fg_rect(wild(), wild(), wild(), wild());
    fg_box(wild(), wild(), wild(), wild());
    fg_boxx(wild(), wild(), wild(), wild());
    fg_point(wild(), wild());
    fg_getpixel(wild(), wild());
    fg_draw(wild(), wild());
    fg_drawx(wild(), wild());
    fg_paint(wild(), wild());
    fg_print("\xff\n", 3);
    fg_drwimage(image, 8, 8);
    fg_flpimage(image, 8, 8);
    fg_drawmap(image, 8, 8);
    fg_display(image, 3, wild());
    fg_getimage(read + 1, 8, 8);
    CHECK(read[0] | read[65], 0);
    fg_transfer(wild(), wild(), wild(), wild(), wild(), wild(), wild(), wild());
    fg_tcmask(wild());
    fg_tcxfer(wild(), wild(), wild(), wild(), wild(), wild(), wild(), wild());
    fg_save(wild(), wild(), wild(), wild());
    fg_copypage(wild(), wild());
    fg_mouselim(wild(), wild(), wild(), wild());
    fg_mousemov(wild(), wild());
    fg_mousevis(1);
    fg_kbtest(wild());
    fg_setrgb(wild(), wild(), wild(), wild());
    fg_pan(wild(), wild());
}

int main(void)
{
    unsigned char header[128] = {0};
    FILE *file = fopen("text.pcx", "w");
    CHECK(file != NULL, 1);
    fputs("no picture", file);
    fclose(file);

    fg_setmode(20);
    CHECK(fg_showpcx(NULL, 0), 1);
    CHECK(fg_showpcx("missing.pcx", 0), 1);
    CHECK(fg_showpcx("text.pcx", 0), 2);
    CHECK(fg_makepcx(0, 7, 0, 7, NULL), 1);
    CHECK(fg_makepcx(0, 7, 0, 7, "missing\\new.pcx"), 1);
    CHECK(fg_makepcx(7, 0, 0, 7, "empty.pcx"), 1);
    CHECK(fg_pcxhead("missing.pcx", header), -1);
    CHECK(fg_pcxhead("text.pcx", header), -2);
    CHECK(fg_pcxmode(header), -1);
    CHECK(fg_pcxmode(NULL), -1);
    fg_drwimage(NULL, 8, 8);
    fg_getimage(NULL, 8, 8);
    fg_setdacs(0, 256, NULL);
    fg_intkey(NULL, NULL);
    fg_mousepos(NULL, NULL, NULL);
    fg_putimage(header, 30000, 30000);

    for (int round = 0; round < 1500; round++) {
        if (round % 20 == 0) {
            fg_setmode(19 + rand() % 5);
            if (rand() % 2)
                fg_resize(rand() % 2 ? 352 : wild(), wild());
        }
        draw_wildly();
    }
    return 0;
}
