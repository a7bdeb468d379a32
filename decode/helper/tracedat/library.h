#pragma once

// What is used of libtracecmd, whose own header does not compile as C++.

#ifdef __cplusplus
extern "C" {
#endif

struct tep_handle;
struct tep_record;
struct tracecmd_input;

/// Reads the description of the events, and loads no plugins.
struct tracecmd_input *cpt_dat_open(const char *path);
/// Of the main buffer. Returns 0, or 1 if it holds text, or -1.
int cpt_dat_open_data(struct tracecmd_input *file);
void cpt_dat_close(struct tracecmd_input *buffer);

struct tep_handle *cpt_dat_events(struct tracecmd_input *file);
/// Null if the file does not say.
const char *cpt_dat_clock(struct tracecmd_input *buffer);
unsigned cpt_dat_page_bytes(struct tracecmd_input *buffer);

int cpt_dat_instance_count(struct tracecmd_input *file);
struct tracecmd_input *cpt_dat_open_instance(struct tracecmd_input *file, int index);

/// A buffer has a stream for each CPU. Returns its unpacked size, or -1 past the last.
long long cpt_dat_stream_bytes(struct tracecmd_input *buffer, int stream);
struct tep_record *cpt_dat_next(struct tracecmd_input *buffer, int stream);
/// Moves the stream in which `offset` lies, and reads from there.
struct tep_record *cpt_dat_seek(struct tracecmd_input *buffer, unsigned long long offset);
void cpt_dat_free(struct tep_record *record);

#ifdef __cplusplus
}
#endif
