/* SPDX-License-Identifier: MIT */
ENTRY(reset)

SECTIONS
{
    . = 0x40080000;
    .text : { *(.text .text.*) }
    .rodata : { *(.rodata .rodata.*) }

    . = ALIGN(64K); /* so that no segment is both writable and executable */
    .data : { *(.data .data.*) }
    .bss : ALIGN(16) {
        bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(16);
        bss_end = .;
        . += 16K;
        main_stack_top = .;
    }
}
