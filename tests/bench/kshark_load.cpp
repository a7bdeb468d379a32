// kshark-load FILE EVENTS: loads a trace.dat as KernelShark does before it can draw. It fails
// unless it finds that many events.
#include <libkshark.h>

#include <cstdio>
#include <cstdlib>

int main(int count, char **arguments)
{
    if (count != 3) {
        std::fputs("usage: kshark-load FILE EVENTS\n", stderr);
        return EXIT_FAILURE;
    }
    kshark_context *context = nullptr;
    const int stream = kshark_instance(&context) ? kshark_open(context, arguments[1]) : -1;
    if (stream < 0) {
        std::fprintf(stderr, "KernelShark cannot open %s\n", arguments[1]);
        return EXIT_FAILURE;
    }

    // The entries are never freed: that would count as time taken to load them.
    kshark_entry **entries = nullptr;
    const ssize_t loaded = kshark_load_entries(context, stream, &entries);
    if (loaded != std::strtoll(arguments[2], nullptr, 10)) {
        std::fprintf(stderr, "KernelShark found %zd events, not %s\n", loaded, arguments[2]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
