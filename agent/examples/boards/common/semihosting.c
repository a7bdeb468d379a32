/* SPDX-License-Identifier: MIT */
/* Reaches the host through semihosting, which QEMU and debug probes both answer. */
#include "boards/board.h"

enum operation { SYS_OPEN = 0x01, SYS_CLOSE = 0x02, SYS_WRITE = 0x05, SYS_EXIT_EXTENDED = 0x20 };

#define MODE_WRITE_BINARY 5u
#define APPLICATION_EXIT 0x20026u

/* Each processor's start.S defines this. */
intptr_t semihosting_trap(uintptr_t operation, const uintptr_t *arguments);

static intptr_t call_host(enum operation operation, uintptr_t first, uintptr_t second,
                          uintptr_t third)
{
    const uintptr_t arguments[] = {first, second, third};

    return semihosting_trap(operation, arguments);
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
        call_host(SYS_EXIT_EXTENDED, APPLICATION_EXIT, (uintptr_t)status, 0);
}
