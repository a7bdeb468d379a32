/* Runs a command as the user nobody.
 *
 *     as_user [perfmon] COMMAND...
 *
 * `perfmon` leaves it the capability CAP_PERFMON. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): glibc asks for this name. */

#include <grp.h>
#include <linux/capability.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { NOBODY = 65534 };

static bool keep_perfmon(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    const unsigned bit = CAP_TO_MASK(CAP_PERFMON);
    struct __user_cap_data_struct sets[2] = {{0, 0, 0}, {bit, bit, bit}};
    return syscall(SYS_capset, &header, sets) == 0
        && prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, CAP_PERFMON, 0, 0) == 0;
}

int main(int argc, char **argv)
{
    const bool perfmon = argc > 1 && strcmp(argv[1], "perfmon") == 0;
    char **command = argv + (perfmon ? 2 : 1);
    if (*command && prctl(PR_SET_KEEPCAPS, 1) == 0 && setgroups(0, NULL) == 0 && setgid(NOBODY) == 0
        && setuid(NOBODY) == 0 && (!perfmon || keep_perfmon()))
        execvp(*command, command);
    perror("as_user");
    return 1;
}
