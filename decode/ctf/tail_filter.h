#pragma once

#include "decode/ctf/dialect.h"

#include <deque>

namespace cpt::ctf {

/// Finds where the events of a stream without packets end. A dump of a buffer goes on with zeros or
/// other memory, which can parse, so events wait here until a later one vouches for them.
class TailFilter {
public:
    using Output = std::function<void(const Record &)>;

    /// `needsProof` means that the file may not be a stream at all.
    TailFilter(Output output, bool needsProof)
        : m_output(std::move(output)), m_needsProof(needsProof)
    {
    }

    /// Returns whether more is worth reading.
    bool add(const Record &event, Plausibility credit);

    /// Passes on the last good events. Returns whether anything but zeros follows them.
    bool finish(bool parsedToEnd, const Progress &progress);

private:
    struct Held {
        Record event;
        bool doubtful = false;
    };

    void release(std::size_t count);
    std::size_t countPlausible() const;

    Output m_output;
    bool m_needsProof;
    std::deque<Held> m_held;
    std::optional<Record> m_passed; ///< The latest event passed on.
    std::size_t m_repeats = 0;
    bool m_doubts = false; ///< Whether any held event is doubtful.
    bool m_stopped = false;
};

/// Mends the clock of a stream without packets.
class Unwrapper {
public:
    struct Result {
        std::uint64_t ticks = 0;
        bool restarted = false; ///< The clock restarted at an unknown time before this.
    };

    static constexpr std::uint64_t kWrap = std::uint64_t{1} << 32U;

    explicit Unwrapper(const Record &first);

    /// Returns whether the stream has only the low 32 bits of each time.
    bool isNarrow() const { return m_isNarrow; }

    Result unwrap(std::uint64_t ticks);

private:
    bool m_isNarrow = false;
    std::uint64_t m_steps = 0;
    std::uint64_t m_longestStep = 0;
    std::optional<std::uint64_t> m_previous;
    std::uint64_t m_correction = 0;
};

} // namespace cpt::ctf
