#pragma once

#include "decode/linux/translator.h"
#include "decode/perf/line.h"
#include "decode/perf/survey.h"

namespace cpt::perf {

/// Tells whether a wake-up came from the thread that logged it, or from an interrupt of that
/// thread. Only `counterpoint record` writes the flags that say so.
class Wakers {
public:
    explicit Wakers(const Survey &survey) : m_survey(survey) {}

    /// Takes each tracepoint that has no meaning of its own.
    void note(const Line &line, std::span<const FieldView> fields);

    kernel::Context contextOf(const kernel::Event &wakeup) const;

private:
    const Survey &m_survey;
    /// The threads that are in a system call whose purpose is to wake others.
    std::unordered_set<std::int64_t> m_signalling;
};

} // namespace cpt::perf
