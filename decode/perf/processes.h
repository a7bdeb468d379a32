#pragma once

#include "decode/linux/translator.h"
#include "decode/perf/line.h"

namespace cpt::perf {

/// Learns the process of each thread. By default perf prints it only in the kernel's own records.
class Processes {
public:
    explicit Processes(kernel::Translator &translator) : m_translator(translator) {}

    /// Takes every line, also the records that perf makes up for what existed before it began.
    void note(const Line &line);

    /// Returns the thread with its process, if that is known.
    kernel::Thread completed(kernel::Thread thread) const;

private:
    void place(ThreadIds ids);

    kernel::Translator &m_translator;
    std::unordered_map<std::int64_t, std::int64_t> m_processes; ///< By thread.
};

} // namespace cpt::perf
