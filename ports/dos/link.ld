/* An MZ program with no relocations. CS and SS start two paragraphs before the code, where the
   header would be, so that an address is also an offset in the file. */
ENTRY(start)
SECTIONS {
    . = 0;
    .header : {
        SHORT(0x5a4d)
        SHORT(image_end % 512)                      /* bytes in the last page */
        SHORT((image_end + 511) / 512)              /* pages */
        SHORT(0)                                    /* relocations */
        SHORT(2)                                    /* paragraphs of header */
        SHORT((heap_start - image_end + 15) / 16)   /* the least extra paragraphs */
        SHORT(0xffff)                               /* the most: all that is free */
        SHORT(0xfffe)                               /* SS */
        SHORT(real_stack_end)                       /* SP */
        SHORT(0)                                    /* checksum */
        SHORT(start)                                /* IP */
        SHORT(0xfffe)                               /* CS */
        SHORT(0x1c)                                 /* where relocations would be */
        SHORT(0)                                    /* overlay */
        LONG(text_end)                              /* not DOS's: remake.sh checks the code up to here */
    }
    .stub : { KEEP(*(.stub)) }
    .text : { *(.text .text.*) }
    text_end = .;
    .data : { *(.rodata .rodata.* .data .data.* .got .got.*) BYTE(0) }
    image_end = .;
    .bss (NOLOAD) : {
        *(.bss .bss.*)
        . = ALIGN(16) + 24K;
    }
    /* The stack grows down from here, and the heap up. */
    heap_start = .;
    /DISCARD/ : { *(.eh_frame .eh_frame_hdr .comment .note*) }
}
