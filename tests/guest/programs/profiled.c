// Spends as long in its own code as in the kernel, and prints the share that its clock measured.

#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define KEEP __attribute__((noipa))

static char buffer[1 << 20];

static double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

KEEP static void compute(void)
{
    for (volatile int turn = 0; turn < 400000; ++turn) {}
}

KEEP static int fetch(int zeros)
{
    return read(zeros, buffer, sizeof buffer) < 0;
}

int main(void)
{
    const int zeros = open("/dev/zero", O_RDONLY);
    double computing = 0;
    double fetching = 0;
    while (computing + fetching < 0.5) {
        const double start = cpu_seconds();
        if (computing < fetching) {
            compute();
            computing += cpu_seconds() - start;
        } else if (fetch(zeros)) {
            return 1;
        } else {
            fetching += cpu_seconds() - start;
        }
    }
    printf("%f\n", fetching / (computing + fetching));
    return 0;
}
