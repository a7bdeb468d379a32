#pragma once

// trace-cmd.h includes tracefs.h, which does not compile as C++. It needs only sched.h from that.
#define _TRACE_FS_H // NOLINT(bugprone-reserved-identifier,readability-identifier-naming)
#include <sched.h>
#include <trace-cmd.h>

extern "C" {
// The library exports these, but its installed header leaves them out.
const char *tracecmd_get_trace_clock(tracecmd_input *buffer); ///< Null if the file does not say.
off_t tracecmd_get_cpu_file_size(tracecmd_input *buffer, int cpu); ///< Unpacked; -1 past the last.
int tracecmd_page_size(tracecmd_input *buffer);
}
