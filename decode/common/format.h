#pragma once

#include "decode/common/input.h"
#include "decode/common/options.h"
#include "model/core/call_stacks.h"
#include "model/core/catalog.h"
#include "model/core/event.h"

#include <map>

namespace cpt {

/// Makes a decode of hardware trace a preview. Such a decoder holds packets back, so it has to stop
/// by itself and finish as usual.
struct Probe {
    std::uint64_t mostBytes = 0; ///< of each buffer
    bool stoppedEarly = false;
    std::map<ChannelId, PortKind> kinds; ///< what each port was read as
};

/// Where a decoder puts what it finds.
struct DecodeContext {
    const DecodeOptions &options;
    CatalogBuilder &names;
    ProblemLog &problems;
    EventSink &events;
    TextSink &texts;
    CallStacks &stacks;
    const Progress &progress;
    std::size_t inputIndex = 0; ///< among those that go on one timeline
    Probe *probe = nullptr;

    /// The length of a tick, from what the capture states and what the user gave. Nothing if
    /// neither knows.
    std::optional<TickScale> scaleOf(std::optional<TickScale> stated = {});

    /// What scaleOf() has learnt.
    struct Clock {
        bool countsTicks = false; ///< or else the format has no use for a rate
        bool tookGivenRate = false;
        std::optional<TickScale> otherRate; ///< stated, and not the given one
    } clock{};
};

/// One input format. A decoder emits format-neutral events and does no scheduling logic. It meets
/// damage with a problem and a resync, and throws Failure only if nothing can be read.
struct Format {
    std::string_view name; ///< for --input-format
    bool (*recognises)(const Input &input, const Progress &progress);
    void (*decode)(const Input &input, DecodeContext &context);

    /// The options that it obeys. The user is told of any other that was given.
    struct Takes {
        bool counters = false;
        bool symbols = false;
        bool sources = false; ///< trace ids and a board
    } takes{};

    /// Decodes, and reports a given rate that overruled the capture's or was not used.
    void run(const Input &input, DecodeContext &context) const;
};

/// The format called `name`, or if that is empty the one that recognises `input`. Throws Failure
/// if there is none.
const Format &findFormat(const Input &input, std::string_view name, const Progress &progress);

/// The format whose sure signs `input` has at its start, if any.
const Format *evidentFormat(const Input &input, const Progress &progress);

std::vector<std::string_view> allFormatNames();

/// Separated by commas.
std::string formatNames();

} // namespace cpt
