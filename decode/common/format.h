#pragma once

#include "decode/common/input.h"
#include "decode/common/options.h"
#include "model/core/call_stacks.h"
#include "model/core/catalog.h"
#include "model/core/event.h"

#include <map>

// This marks a text for lupdate, without Qt.
#ifndef QT_TRANSLATE_NOOP
#define QT_TRANSLATE_NOOP(scope, x) x
#endif

namespace cpt {

/// Limits the decoding of hardware trace to a preview. Such a decoder holds packets back, so it has
/// to stop by itself and finish as usual.
struct Probe {
    std::uint64_t mostBytes = 0; ///< The limit for each buffer.
    bool stoppedEarly = false;
    std::map<ChannelId, PortKind> kinds; ///< What each port was read as.
};

/// Holds a decoder's options and the destinations of what it finds.
struct DecodeContext {
    const DecodeOptions &options;
    CatalogBuilder &names;
    ProblemLog &problems;
    EventSink &events;
    TextSink &texts;
    CallStacks &stacks;
    const Progress &progress;
    std::string inputName;      ///< The name as the user wrote it, for messages.
    std::size_t inputIndex = 0; ///< The position among the inputs of one timeline.
    Probe *probe = nullptr;

    /// Returns the length of a tick, from the capture's and the user's rates, if either is known.
    std::optional<TickScale> scaleOf(std::optional<TickScale> stated = {});

    /// Acts as scaleOf(), but calls countInTicks() if no rate is known.
    TickScale scaleOrTicks(std::optional<TickScale> stated = {});

    /// Makes ticks the unit of the capture's times, and tells the user.
    void countInTicks();

    /// Reports a given rate that overruled the capture's or was not used. Call it after decoding.
    void checkGivenRate();

    /// Tells the user of bytes before the first sync, if there were any.
    void reportSkipped(std::uint64_t bytes, std::optional<Time> time = {});

    /// Returns None, and tells the user, if there is no room for another counter.
    CounterId addCounter(const Counter &counter);

    /// Returns the Point for an event that has no meaning of its own, on the lane of marks called
    /// `name`. The caller adds the time, and the core and the entity if it knows them, and emits
    /// it.
    EventHead otherEvent(std::string_view name, std::span<const FieldView> fields = {});

    /// Holds what scaleOf() has learnt.
    struct Clock {
        bool countsTicks = false; ///< False if the format has no use for a rate.
        bool tookGivenRate = false;
        std::optional<TickScale> otherRate; ///< A stated rate that differs from the given one.
    } clock{};
    StringMap<ChannelId> eventLanes{}; ///< Those of otherEvent().
};

/// Decodes bytes as they come, from a file or a link. However they are cut into pieces, the events
/// are the same. The decoder keeps a reference to its DecodeContext.
class StreamDecoder {
public:
    virtual ~StreamDecoder() = default;
    virtual void feed(Bytes bytes) = 0;
    /// Emits whatever was held back. No bytes may follow.
    virtual void finish() = 0;
};

/// Describes an input format. Its decoder emits format-neutral events and has no scheduling logic.
/// On damage it reports a problem and resyncs; it throws Failure only if nothing can be read.
struct Format {
    /// The confidence of a magic number or a file's fixed name.
    static constexpr int kCertain = 100;
    /// From this confidence up, sure signs lie at the input's start. Below it they are sought.
    static constexpr int kEvident = 70;
    /// From this confidence down, the input merely breaks none of the format's rules.
    static constexpr int kGuess = 20;

    std::string_view name; ///< The name for --input-format.
    const char *title;     ///< Translated in the context "Formats".
    /// How far an input's signs show that it is in this format and in no other.
    int confidence = 0;
    bool (*hasSigns)(const Input &input,
                     const Progress &progress) = nullptr; ///< Null if the format has no signs.
    void (*decode)(const Input &input, DecodeContext &context);

    /// Lists the options that the format obeys. The user is told of any other that was given.
    struct Takes {
        bool counters = false;
        bool symbols = false;
        bool sources = false; ///< Trace ids and a board.
    } takes{};
    bool readsFolders = false;

    /// Returns 0 if `input` does not look like this format.
    int confidenceIn(const Input &input, const Progress &progress) const
    {
        const bool mayFit = hasSigns && (readsFolders || !input.isFolder());
        return mayFit && hasSigns(input, progress) ? confidence : 0;
    }
};

/// Returns the format called `name`, or if that is empty the one with most confidence in `input`.
/// Throws Failure if there is none.
const Format &findFormat(const Input &input, std::string_view name, const Progress &progress);

/// Returns the format whose sure signs `input` has at its start, if any.
const Format *evidentFormat(const Input &input, const Progress &progress);

/// Returns null if no format has that name, in any letter case.
const Format *formatNamed(std::string_view name);

/// Returns the formats by falling confidence, so that the first to fit an input is the best.
std::vector<const Format *> formatsByConfidence();

std::vector<std::string_view> allFormatNames();

/// Returns the formats' names, separated by commas.
std::string formatNames();

} // namespace cpt
