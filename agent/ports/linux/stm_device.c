/* SPDX-License-Identifier: MIT */
/* Output through the kernel's STM device. Each core has a channel of its own. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <counterpoint/linux.h>

#if CPT_ENABLED

#include <errno.h>
#include <fcntl.h>
#include <linux/stm.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

#define PORT_BYTES 0x100u

/* The CoreSight driver's values for STP_SET_OPTIONS. */
enum { GUARANTEED, INVARIANT };

static struct {
    int files[CPT_CORES]; /* One per core, as write() uses only a file's first channel. */
    unsigned file_count;
    void *ports;
} stm;

static size_t page_bytes(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

static int take_channels(int file, const char *policy, size_t width)
{
    const size_t name_bytes = strlen(policy) + 1;
    struct stp_policy_id *const request = calloc(1, sizeof *request + name_bytes);
    int result;

    if (!request)
        return -ENOMEM;
    request->size = (uint32_t)(sizeof *request + name_bytes);
    request->width = (uint16_t)width;
    memcpy(request->id, policy, name_bytes);
    result = ioctl(file, STP_POLICY_ID_SET, request) == 0 ? 0 : -errno;
    free(request);
    return result;
}

/* Adds a file, with `width` channels, to stm.files. */
static int open_channels(const char *device, const char *policy, size_t width)
{
    const int file = open(device, O_RDWR | O_CLOEXEC);

    if (file < 0)
        return -errno;
    stm.files[stm.file_count++] = file;
    return take_channels(file, policy ? policy : "default", width);
}

/* A driver without options offers only its default timing. */
static int choose_timing(int file, bool invariant)
{
    uint64_t option = invariant ? INVARIANT : GUARANTEED;

    if (ioctl(file, STP_SET_OPTIONS, &option) == 0 || (errno == ENOTTY && !invariant))
        return 0;
    return -errno;
}

/* The kernel takes up to a page less a byte, which is more than the agent ever sends at once. */
static bool send_by_write(unsigned core, const uint8_t *bytes, size_t count)
{
    const int callers_errno = errno;
    const bool sent =
        core < stm.file_count && write(stm.files[core], bytes, count) == (ssize_t)count;

    errno = callers_errno;
    return sent;
}

int cpt_linux_stm_open(struct cpt_setup *setup, const char *device, const char *policy)
{
    int result = 0;

    if (!CPT_OUTPUT_CALLBACK)
        return -ENOTSUP;
    if (stm.file_count != 0)
        return -EBUSY;
    for (unsigned core = 0; core < CPT_CORES && result == 0; ++core) {
        result = open_channels(device, policy, 1);
        if (result == 0)
            result = choose_timing(stm.files[core], setup->stm_invariant);
    }
    if (result == 0)
        setup->send = send_by_write;
    else
        cpt_linux_stm_close();
    return result;
}

static int map_ports(int file)
{
    void *const ports = mmap(NULL, page_bytes(), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);

    if (ports == MAP_FAILED)
        return -errno;
    stm.ports = ports;
    return 0;
}

/* The kernel maps exactly one page. A store's address selects its timing, so no option is set. */
int cpt_linux_stm_map(struct cpt_setup *setup, const char *device, const char *policy)
{
    const size_t width = page_bytes() / PORT_BYTES;
    int result;

    if (!CPT_OUTPUT_STM)
        return -ENOTSUP;
    if (stm.file_count != 0)
        return -EBUSY;
    if (width < CPT_CORES)
        return -ENOSPC;
    result = open_channels(device, policy, width);
    if (result == 0)
        result = map_ports(stm.files[0]);
    if (result == 0)
        setup->stm_port = (uintptr_t)stm.ports;
    else
        cpt_linux_stm_close();
    return result;
}

void cpt_linux_stm_close(void)
{
    if (stm.ports)
        munmap(stm.ports, page_bytes());
    stm.ports = NULL;
    while (stm.file_count > 0)
        close(stm.files[--stm.file_count]);
}

#endif
