#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *capture;
static uint8_t memory[1 << 21];

void report(const char *name, long long value)
{
    printf("%s %lld\n", name, value);
}

void save(const void *bytes, size_t count)
{
    require(fwrite(bytes, 1, count, capture) == count, "the capture can be written");
}

void require(bool condition, const char *what)
{
    if (!condition) {
        fprintf(stderr, "required: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

struct cpt_setup ring_setup(void)
{
    memset(memory, 0, sizeof memory); /* Touch the pages, so that no hook takes a page fault. */
    return (struct cpt_setup){.memory = memory, .bytes = sizeof memory};
}

void save_ring(void)
{
    save(memory, sizeof memory);
}

int main(int argc, char **argv)
{
    const struct scenario *scenario = scenarios;

    require(argc == 3, "a scenario and a file");
    while (scenario->name && strcmp(scenario->name, argv[1]) != 0)
        ++scenario;
    require(scenario->name != NULL, "a known scenario");
    capture = fopen(argv[2], "wb");
    require(capture != NULL, "the capture can be opened");
    scenario->run();
    return fclose(capture) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
