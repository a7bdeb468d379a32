#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): trace-cmd.h needs cpu_set_t
#include "decode/helper/tracedat/library.h"

#include <trace-cmd.h>

// The library exports these, but its installed header leaves them out.
const char *tracecmd_get_trace_clock(struct tracecmd_input *handle);
off_t tracecmd_get_cpu_file_size(struct tracecmd_input *handle, int cpu);
int tracecmd_page_size(struct tracecmd_input *handle);

struct tracecmd_input *cpt_dat_open(const char *path)
{
    tracecmd_set_loglevel(TEP_LOG_WARNING);
    tep_set_loglevel(TEP_LOG_NONE);
    return tracecmd_open_head(path, TRACECMD_FL_LOAD_NO_PLUGINS);
}

int cpt_dat_open_data(struct tracecmd_input *file)
{
    return tracecmd_init_data(file);
}

void cpt_dat_close(struct tracecmd_input *buffer)
{
    tracecmd_close(buffer);
}

struct tep_handle *cpt_dat_events(struct tracecmd_input *file)
{
    return tracecmd_get_tep(file);
}

const char *cpt_dat_clock(struct tracecmd_input *buffer)
{
    return tracecmd_get_trace_clock(buffer);
}

unsigned cpt_dat_page_bytes(struct tracecmd_input *buffer)
{
    return (unsigned)tracecmd_page_size(buffer);
}

int cpt_dat_instance_count(struct tracecmd_input *file)
{
    return tracecmd_buffer_instances(file);
}

struct tracecmd_input *cpt_dat_open_instance(struct tracecmd_input *file, int index)
{
    return tracecmd_buffer_instance_handle(file, index);
}

long long cpt_dat_stream_bytes(struct tracecmd_input *buffer, int stream)
{
    return tracecmd_get_cpu_file_size(buffer, stream);
}

struct tep_record *cpt_dat_next(struct tracecmd_input *buffer, int stream)
{
    return tracecmd_read_data(buffer, stream);
}

struct tep_record *cpt_dat_seek(struct tracecmd_input *buffer, unsigned long long offset)
{
    return tracecmd_read_at(buffer, offset, NULL);
}

void cpt_dat_free(struct tep_record *record)
{
    tracecmd_free_record(record);
}
