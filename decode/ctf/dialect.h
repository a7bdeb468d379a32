#pragma once

#include "decode/common/format.h"
#include "decode/ctf/record.h"

namespace cpt::ctf {

/// How far an event's content shows that a tracer wrote it, rather than that stray bytes parsed.
enum class Plausibility : std::uint8_t { Sure, Possible, Doubtful, Impossible };

/// Gives one tracer's events their meaning.
class Dialect {
public:
    virtual ~Dialect() = default;

    /// Asked of each event of a stream without packets, in order, some time before it is added.
    virtual Plausibility credit(const Record &) { return Plausibility::Sure; }

    virtual void add(const Record &event, Time time) = 0;

    /// The CPU's events are missing between its previous one and `time`.
    virtual void lose(std::uint64_t cpu, Time time) = 0;

    /// Nothing of the CPU can be read after `time`.
    virtual void breakOff(std::uint64_t, Time) {}

    /// The stream's times are 32 bits wide, and wrap after `period`. It comes before any event.
    virtual void expectWraps(Duration /*period*/) {}

    /// The clock started again somewhere in `span`. False if the dialect makes nothing of that.
    virtual bool takeFall(TimeRange /*span*/) { return false; }

    /// Whether `stream`, which has no packets, may hold events after those that could be read.
    virtual bool mayGoOn(const Path & /*stream*/, const Progress &) const { return true; }

    virtual void finish() {}
};

std::unique_ptr<Dialect> makeLttngKernel(DecodeContext &context);
std::unique_ptr<Dialect> makeZephyr(DecodeContext &context);
/// A lane of marks for each name of an event.
std::unique_ptr<Dialect> makeGeneric(DecodeContext &context);

} // namespace cpt::ctf
