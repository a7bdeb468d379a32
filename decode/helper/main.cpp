// counterpoint-reader runs libbabeltrace2 and libtracecmd for a ReaderProcess. On damaged input
// they can abort, loop or take all memory, and they print and keep global state.
//
//     counterpoint-reader ctf BYTES FOLDER...
//     counterpoint-reader trace-dat FILE
#include "decode/helper/readers.h"

#include <cstdlib>

namespace cpt {
namespace {

/// Sends the first message, and returns whether the library is there.
bool greet(Outbox &outbox, bool hasLibrary, std::string_view library)
{
    (hasLibrary ? outbox : outbox.put(library)).send();
    outbox.flush();
    return hasLibrary;
}

void runReader(const std::vector<std::string> &words, Outbox &outbox)
{
    if (words.front() == "ctf") {
#ifdef CPT_CTF_PLUGIN
        if (greet(outbox, ctf::loadPlugin(), "the CTF plugin of libbabeltrace2"))
            ctf::sendTraces({words.begin() + 2, words.end()}, std::stoull(words[1]), outbox);
#else
        greet(outbox, false, "libbabeltrace2");
#endif
    } else if (words.front() == "trace-dat") {
#ifdef CPT_HAS_TRACECMD
        greet(outbox, true, "libtracecmd");
        tracedat::sendRecords(words[1], outbox);
#else
        greet(outbox, false, "libtracecmd");
#endif
    }
}

} // namespace
} // namespace cpt

int main(int argc, char **argv)
{
    if (argc < 3) {
        std::fputs("This program is a part of Counterpoint, which starts it as needed.\n", stderr);
        return 2;
    }
    cpt::Outbox outbox;
    cpt::guardProcess(outbox);
    try {
        cpt::runReader({argv + 1, argv + argc}, outbox);
    } catch (...) {
        std::abort(); // The messages end early, as after any crash.
    }
    outbox.flush();
    std::_Exit(0); // The libraries can crash in freeing what they failed to read.
}
