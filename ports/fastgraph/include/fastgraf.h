/* The Fastgraph functions of modex, for modes 19 to 23.
 *
 * A rectangle is (left, right, top, bottom), with both ends inside. Drawing is on the active page, in
 * the current colour. A call that is not said to be clipped runs on into the next row, and stops at
 * the ends of video memory. */

#ifndef FASTGRAF_H
#define FASTGRAF_H

/* Modes and pages */
void fg_setmode(int mode);             /* Clears all, and loads the BIOS's palette. Mode 3 is text. */
int fg_testmode(int mode, int pages);  /* 1 if the mode is there, with so many pages */
int fg_svgainit(int method);           /* 0: there is no SVGA card */
void fg_reset(void);                   /* No effect */
void fg_setfunc(int operation);        /* No effect in these modes */
void fg_resize(int width, int height); /* Makes one large page, and opens the clip region to it */
void fg_setpage(int page);             /* The active page, which is drawn on */
void fg_setvpage(int page);            /* The visual page, which shows */
void fg_sethpage(int page);            /* The hidden page of fg_save and fg_restore */
void fg_pan(int x, int y);             /* Sets the screen's top left, and waits for the retrace */

/* Drawing */
void fg_setcolor(int color);
int fg_getcolor(void);
void fg_move(int x, int y); /* Sets the position */
void fg_setclip(int left, int right, int top, int bottom);
void fg_erase(void); /* Fills the page with colour 0 */
void fg_rect(int left, int right, int top, int bottom);
void fg_box(int left, int right, int top, int bottom);  /* Clipped */
void fg_boxx(int left, int right, int top, int bottom); /* Clipped, and XORed */
void fg_point(int x, int y);                            /* Clipped */
int fg_getpixel(int x, int y);
void fg_draw(int x, int y);                  /* A clipped line from the position, which moves */
void fg_drawx(int x, int y);                 /* The same, XORed */
void fg_paint(int x, int y);                 /* Floods the page's pixels of that one's colour */
void fg_print(const char *text, int length); /* 8x8 letters, by their lower left. The position moves. */

/* Copies within video memory. (x, y) is the lower left of the target. */
/* In Mode X a pixel keeps its plane, so x becomes (x & ~3) + (left & 3). */
void fg_transfer(int left, int right, int top, int bottom, int x, int y, int from_page, int to_page);
/* This one lands on the exact x, and skips those of colours 0 to 15 whose bits are in the mask. */
void fg_tcxfer(int left, int right, int top, int bottom, int x, int y, int from_page, int to_page);
void fg_tcmask(int mask);
void fg_save(int left, int right, int top, int bottom);    /* From the active page to the hidden one */
void fg_restore(int left, int right, int top, int bottom); /* And back */
void fg_copypage(int from_page, int to_page);

/* Bitmaps. Each starts with its bottom row, whose left end is at the position. */
void fg_drwimage(const void *map, int width, int height); /* A byte a pixel; 0 is skipped */
void fg_clpimage(const void *map, int width, int height); /* The same, clipped */
void fg_flpimage(const void *map, int width, int height); /* The same, clipped and mirrored */
void fg_putimage(const void *map, int width, int height); /* 0 is drawn too */
void fg_getimage(void *map, int width, int height);
void fg_drawmap(const void *map, int bytes_across, int height); /* A bit a pixel, highest at the left */
void fg_getmap(void *map, int bytes_across, int height);        /* A bit is set for the current colour */
void fg_display(const void *runs, int run_count, int width);    /* Pairs of a colour and a count */

/* The palette. A level is from 0 to 63. */
void fg_setrgb(int entry, int red, int green, int blue);
void fg_setdacs(int first, int count, const void *levels);
void fg_getdacs(int first, int count, void *levels);

/* PCX files */
/* Flag 1 keeps the palette, and flag 2 puts the top left at the position. It returns 0, or 1 if the
 * file is missing, or 2 if it is no PCX with a palette. */
int fg_showpcx(const char *name, int flags);
int fg_makepcx(int left, int right, int top, int bottom, const char *name); /* 0, or 1 if it fails */
int fg_pcxhead(const char *name, void *header); /* Reads 128 bytes: 0, -1 if missing, -2 if no PCX */
int fg_pcxmode(const void *header);             /* The mode that suits it: -1 if no PCX, -2 if none */

/* The keyboard. A typed key is (ASCII, 0) or (0, an extended code). */
void fg_intkey(unsigned char *ascii, unsigned char *extended); /* (0, 0) at once if there is none */
void fg_getkey(unsigned char *ascii, unsigned char *extended);
void fg_waitkey(void);        /* Empties the queue, and waits for a key */
void fg_kbinit(int is_on);    /* While it is on, nothing is typed */
int fg_kbtest(int scan_code); /* 1 if the key is down. Code 0 is any key. */
void fg_setnum(int is_on);    /* No effect */

/* The mouse. Its places are on the page, wherever the screen is panned to. */
int fg_mouseini(void); /* Returns the number of buttons */
void fg_mousefin(void);
void fg_mousevis(int is_visible);
void fg_mouselim(int left, int right, int top, int bottom);
void fg_mousemov(int x, int y);
void fg_mousepos(int *x, int *y, int *buttons); /* Bit 1 is the left button, and bit 2 the right */
/* The presses since the last call and the place of the last, or the releases for a negative button */
void fg_mousebut(int button, int *count, int *x, int *y);

/* Time, in ticks of 18.2 a second */
long fg_getclock(void); /* Since midnight */
void fg_waitfor(int ticks);

#endif
