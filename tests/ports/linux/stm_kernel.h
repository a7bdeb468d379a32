/* Models Linux's STM device over a CoreSight STM. The linker sends open(), ioctl(), mmap(), write()
 * and similar calls here, so none reaches the real kernel. Each store that reaches the hardware is
 * saved as a `struct stm_store`. */
#ifndef TESTS_PORTS_LINUX_STM_KERNEL_H
#define TESTS_PORTS_LINUX_STM_KERNEL_H

/* This header includes nothing, since it precedes each source file's choice of libc features. */

#define STM_DEVICE "/dev/model.stm"
/* Firmware finds the first stimulus port at this address. */
#define STM_PHYSICAL 0x28000000u

struct stm_store {
    unsigned offset; /* Relative to the first port. */
    unsigned bits;
    unsigned long long value;
};

void stm_kernel_store(unsigned long address, unsigned bytes, unsigned long long value);

/* The next `count` calls of write() fail, as they do while the source is disabled. */
void stm_kernel_fail_writes(unsigned count);

/* Returns the number of open files and mappings. */
unsigned stm_kernel_resources(void);

#endif
