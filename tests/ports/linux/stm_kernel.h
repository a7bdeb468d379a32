/* Linux's STM device over a CoreSight STM. The linker sends open(), ioctl(), mmap(), write() and
 * their like here, and none reaches the real kernel. Each store that reaches the hardware is saved
 * as a `struct stm_store`. */
#ifndef TESTS_PORTS_LINUX_STM_KERNEL_H
#define TESTS_PORTS_LINUX_STM_KERNEL_H

/* Nothing is included: this comes before every source file's choice of libc features. */

#define STM_DEVICE "/dev/model.stm"
/* Where firmware finds the first stimulus port. */
#define STM_PHYSICAL 0x28000000u

struct stm_store {
    unsigned offset; /* from the first port */
    unsigned bits;
    unsigned long long value;
};

void stm_kernel_store(unsigned long address, unsigned bytes, unsigned long long value);

/* The next `count` calls of write() fail, as they do while the source is disabled. */
void stm_kernel_fail_writes(unsigned count);

/* Open files and mappings. */
unsigned stm_kernel_resources(void);

#endif
