// Does a known amount of work for record_test. The argument says which.

#include <csignal>
#include <string_view>
#include <thread>

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

void touch(std::size_t pages)
{
    const auto pageBytes = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    void *start = mmap(nullptr, pages * pageBytes, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    madvise(start, pages * pageBytes, MADV_NOHUGEPAGE);
    for (std::size_t page = 0; page < pages; ++page)
        static_cast<volatile char *>(start)[page * pageBytes] = 1;
}

/// Touches half of the pages in the thread's first slices, and half in its last.
void touchAs(const char *name, std::size_t pages)
{
    touch(pages / 2);
    prctl(PR_SET_NAME, name);
    usleep(1000);
    touch(pages / 2);
}

void touchInThreads()
{
    const pid_t child = fork();
    if (child == 0) {
        touchAs("child", 4000);
        _exit(0);
    }
    waitpid(child, nullptr, 0);
    std::thread first(touchAs, "first one", 1000);
    std::thread second([] {
        std::thread(touchAs, "third", 3000).join();
        touchAs("second", 2000);
    });
    first.join();
    second.join();
    touchAs("main", 5000);
}

} // namespace

extern "C" {

constexpr int kTurns = 100'000;
volatile int sink = 0;

void heavy()
{
    for (int turn = 0; turn < 3 * kTurns; ++turn) // heavy's loop
        sink = turn;
}

void light()
{
    for (int turn = 0; turn < kTurns; ++turn)
        sink = turn;
}

void viaLeft()
{
    heavy(); // heavy's call
}

void viaRight()
{
    light();
}
}

int main(int argc, char **argv)
{
    const std::string_view task = argc > 1 ? argv[1] : "";
    if (task == "pages") {
        touchInThreads();
    } else if (task == "split") {
        // Short turns let any change of the machine's speed fall on both alike.
        for (int round = 0; round < 500; ++round) {
            viaLeft();
            viaRight();
        }
    } else if (task == "exec") {
        std::thread([&] { execl(argv[0], argv[0], "pages", nullptr); }).join();
    } else if (task == "forever") {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        while (true)
            std::thread(touchAs, "visitor", 2).join();
    } else if (task == "interrupt") {
        kill(getppid(), SIGINT);
        sleep(60);
    } else {
        return 3;
    }
    return 0;
}
