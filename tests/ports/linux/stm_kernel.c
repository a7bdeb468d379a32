#include "stm_kernel.h"

#include "../rig.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/stm.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

enum { FILES = 8, FIRST_FILE = 100, PORT_BYTES = 256, MAPPED = 0x70000000 };
enum { TIMESTAMPED = 0x10, DATA = 0x18, FLAG = 0x68, INVARIANT = 0x80 };

static struct rule {
    const char *name;
    unsigned next_channel;
    unsigned last_channel;
} rules[] = {{"default", 256, 511}, {"tracer", 512, 767}, {"narrow", 1024, 1024}};

static struct file {
    bool open;
    bool readable;
    bool guaranteed;
    unsigned channel;
    unsigned width;
} files[FILES];

static const struct file *mapped;
static unsigned failing_writes;

static size_t page_bytes(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

static int fail(int error)
{
    errno = error;
    return -1;
}

static struct file *file_of(int descriptor)
{
    const int index = descriptor - FIRST_FILE;

    require(index >= 0 && index < FILES && files[index].open, "the file is open");
    return &files[index];
}

static void put(unsigned long offset, size_t bytes, unsigned long long value)
{
    const struct stm_store store = {(unsigned)offset, 8 * (unsigned)bytes, value};
    save(&store, sizeof store);
}

void stm_kernel_store(unsigned long address, unsigned bytes, unsigned long long value)
{
    if (address < MAPPED) {
        put(address - STM_PHYSICAL, bytes, value);
    } else {
        require(mapped && address - MAPPED < page_bytes(), "the store is within the mapping");
        put(address - MAPPED + mapped->channel * PORT_BYTES, bytes, value);
    }
}

void stm_kernel_fail_writes(unsigned count)
{
    failing_writes = count;
}

unsigned stm_kernel_resources(void)
{
    unsigned count = mapped != NULL;

    for (unsigned index = 0; index < FILES; ++index)
        count += files[index].open;
    return count;
}

int __wrap_open(const char *path, int flags, ...)
{
    if (strcmp(path, STM_DEVICE) != 0)
        return fail(ENOENT);
    for (int index = 0; index < FILES; ++index) {
        if (!files[index].open) {
            files[index] = (struct file){.open = true, .readable = (flags & O_ACCMODE) == O_RDWR};
            return FIRST_FILE + index;
        }
    }
    return fail(EMFILE);
}

int __wrap_close(int descriptor)
{
    file_of(descriptor)->open = false;
    return 0;
}

static int set_policy(struct file *file, struct stp_policy_id *id)
{
    if (file->width != 0)
        return fail(EBUSY);
    if (id->size < sizeof *id || id->__reserved_0 != 0 || id->__reserved_1 != 0 || id->width < 1
        || id->width > page_bytes() / PORT_BYTES)
        return fail(EINVAL);
    for (struct rule *rule = rules; rule != rules + sizeof rules / sizeof *rules; ++rule) {
        if (id->size - sizeof *id < strlen(rule->name) || strcmp(rule->name, id->id) != 0)
            continue;
        if (rule->next_channel + id->width - 1 > rule->last_channel)
            return fail(ENOSPC);
        file->width = id->width;
        file->channel = id->channel = (uint16_t)rule->next_channel;
        rule->next_channel += id->width;
        return 0;
    }
    return fail(EINVAL);
}

int __wrap_ioctl(int descriptor, unsigned long request, void *argument)
{
    struct file *const file = file_of(descriptor);

    if (request == STP_POLICY_ID_SET)
        return set_policy(file, argument);
    if (request != STP_SET_OPTIONS)
        return fail(ENOTTY);
    /* The source is enabled only once a policy is set. */
    if (file->width == 0 || *(const uint64_t *)argument > 1)
        return fail(EINVAL);
    file->guaranteed = *(const uint64_t *)argument == 0;
    return 0;
}

void *__wrap_mmap(void *address, size_t bytes, int protection, int flags, int descriptor,
                  off_t offset)
{
    const struct file *const file = file_of(descriptor);

    require(!address && (protection & PROT_WRITE) != 0 && (flags & MAP_SHARED) != 0,
            "stores to the mapping reach the device");
    errno = file->readable ? EINVAL : EACCES;
    if (!file->readable || offset != 0 || bytes != file->width * PORT_BYTES
        || bytes % page_bytes() != 0 || file->channel * PORT_BYTES % page_bytes() != 0)
        return MAP_FAILED;
    mapped = file;
    return (void *)MAPPED;
}

int __wrap_munmap(void *address, size_t bytes)
{
    require(address == (void *)MAPPED && bytes == page_bytes(), "the whole mapping goes");
    mapped = NULL;
    return 0;
}

/* Follows the basic protocol: the widest packets that fit, the first timestamped, then a flag. */
ssize_t __wrap_write(int descriptor, const void *bytes, size_t count)
{
    const struct file *const file = file_of(descriptor);
    const unsigned port = file->channel * PORT_BYTES + (file->guaranteed ? 0 : INVARIANT);

    require(file->width != 0, "a policy was set");
    if (failing_writes > 0) {
        --failing_writes;
        return fail(EACCES);
    }
    count = count < page_bytes() ? count : page_bytes() - 1;
    for (size_t at = 0, size = 8; at < count; at += size) {
        unsigned long long value = 0;

        while (size > count - at)
            size /= 2;
        for (size_t byte = size; byte-- > 0;)
            value = value << 8 | ((const uint8_t *)bytes)[at + byte];
        put(port + (at == 0 ? TIMESTAMPED : DATA), size, value);
    }
    put(port + FLAG, 1, 0);
    return (ssize_t)count;
}
