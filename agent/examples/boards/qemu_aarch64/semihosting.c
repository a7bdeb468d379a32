/* SPDX-License-Identifier: MIT */
/* Reaches the host through Arm semihosting, which QEMU and debug probes both answer. */
#include "boards/board.h"

enum operation { SYS_OPEN = 0x01, SYS_CLOSE = 0x02, SYS_WRITE = 0x05, SYS_EXIT = 0x18 };

#define MODE_WRITE_BINARY 5u
#define APPLICATION_EXIT 0x20026u

static intptr_t call_host(enum operation operation, uintptr_t first, uintptr_t second,
                          uintptr_t third)
{
    const uintptr_t arguments[] = {first, second, third};
    register intptr_t x0 __asm__("x0") = operation;
    register const uintptr_t *x1 __asm__("x1") = arguments;

    __asm__ volatile("hlt #0xF000" : "+r"(x0) : "r"(x1) : "memory");
    return x0;
}

bool board_write_host_file(const char *name, const void *bytes, size_t count)
{
    size_t name_bytes = 0;

    while (name[name_bytes] != '\0')
        ++name_bytes;

    const intptr_t file = call_host(SYS_OPEN, (uintptr_t)name, MODE_WRITE_BINARY, name_bytes);
    if (file < 0)
        return false;

    const intptr_t unwritten = call_host(SYS_WRITE, (uintptr_t)file, (uintptr_t)bytes, count);
    return call_host(SYS_CLOSE, (uintptr_t)file, 0, 0) == 0 && unwritten == 0;
}

void board_exit(int status)
{
    for (;;)
        call_host(SYS_EXIT, APPLICATION_EXIT, (uintptr_t)status, 0);
}
