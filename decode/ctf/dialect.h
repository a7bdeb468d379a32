#pragma once

#include "decode/common/format.h"
#include "decode/ctf/record.h"

namespace cpt::ctf {

/// Says how surely an event's content shows that a tracer wrote it, and it is not stray bytes.
enum class Plausibility : std::uint8_t { Sure, Possible, Doubtful, Impossible };

/// Gives one tracer's events their meaning.
class Dialect {
public:
    virtual ~Dialect() = default;

    /// Judges each event of a stream without packets, in order, some time before it is added.
    virtual Plausibility credit(const Record &) { return Plausibility::Sure; }

    virtual void add(const Record &event, Time time) = 0;

    /// Notes that the CPU's events are missing between its previous event and `time`.
    virtual void lose(std::uint64_t cpu, Time time) = 0;

    /// Notes that nothing of the CPU can be read after `time`.
    virtual void breakOff(std::uint64_t, Time) {}

    /// Declares, before any event, that the times are 32 bits wide and wrap after `period`.
    virtual void expectWraps(Duration /*period*/) {}

    /// Notes that the clock restarted within `span`. Returns false if the dialect ignores that.
    virtual bool takeFall(TimeRange /*span*/) { return false; }

    /// Returns whether `stream`, which has no packets, may hold events after the readable ones.
    virtual bool mayGoOn(const Path & /*stream*/, const Progress &) const { return true; }

    /// Declares, before any event, that a kernel's trace says what runs on each CPU.
    virtual void expectSwitches() {}

    virtual void finish() {}
};

std::unique_ptr<Dialect> makeLttngKernel(DecodeContext &context);
std::unique_ptr<Dialect> makeZephyr(DecodeContext &context);
/// Returns a dialect that makes a lane of marks for each event name.
std::unique_ptr<Dialect> makeGeneric(DecodeContext &context);

} // namespace cpt::ctf
