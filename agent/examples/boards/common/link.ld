/* SPDX-License-Identifier: MIT */
/* QEMU loads the whole image into RAM, at the board's `load_address`. */
ENTRY(reset)

SECTIONS
{
    . = load_address;
    .text : { KEEP(*(.start)) *(.text .text.*) }
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }

    . = ALIGN(64K); /* so that no segment is both writable and executable */
    .data : { *(.data .data.* .sdata .sdata.*) }
    .bss : ALIGN(16) {
        bss_start = .;
        *(.bss .bss.* .sbss .sbss.* COMMON)
        . = ALIGN(16);
        bss_end = .;
        . += 16K;
        main_stack_top = .;
        . += 16K;
        second_stack_top = .;
    }
}
