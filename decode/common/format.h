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
    std::string inputName;      ///< as the user wrote it, for messages
    std::size_t inputIndex = 0; ///< among those that go on one timeline
    Probe *probe = nullptr;

    /// The length of a tick, from what the capture states and what the user gave. Nothing if
    /// neither knows.
    std::optional<TickScale> scaleOf(std::optional<TickScale> stated = {});

    /// As scaleOf(), but calls countInTicks() if neither knows.
    TickScale scaleOrTicks(std::optional<TickScale> stated = {});

    /// Makes ticks the unit of the capture's times, and tells the user.
    void countInTicks();

    /// Reports a given rate that overruled the capture's or was not used. It follows the decoding.
    void checkGivenRate();

    /// Tells the user of bytes before the first sync, if there were any.
    void reportSkipped(std::uint64_t bytes, std::optional<Time> time = {});

    /// Returns None, and tells the user, if there is no room for another counter.
    CounterId addCounter(const Counter &counter);

    /// What scaleOf() has learnt.
    struct Clock {
        bool countsTicks = false; ///< or else the format has no use for a rate
        bool tookGivenRate = false;
        std::optional<TickScale> otherRate; ///< stated, and not the given one
    } clock{};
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

/// One input format. A decoder emits format-neutral events and does no scheduling logic. It meets
/// damage with a problem and a resync, and throws Failure only if nothing can be read.
struct Format {
    /// A magic number, or a file's fixed name, is certain.
    static constexpr int kCertain = 100;
    /// From here up, the signs are sure ones at the start of the input. Below, a search finds them.
    static constexpr int kEvident = 70;
    /// From here down, the input merely breaks none of the format's rules.
    static constexpr int kGuess = 20;

    std::string_view name; ///< for --input-format
    const char *title;     ///< is translated in the context "Formats"
    /// How far an input's signs show that it is in this format and in no other.
    int confidence = 0;
    bool (*hasSigns)(const Input &input,
                     const Progress &progress) = nullptr; ///< null if it has none
    void (*decode)(const Input &input, DecodeContext &context);

    /// The options that it obeys. The user is told of any other that was given.
    struct Takes {
        bool counters = false;
        bool symbols = false;
        bool sources = false; ///< trace ids and a board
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

/// Returns the formats with the most confident first, so that the first to fit an input is the
/// best.
std::vector<const Format *> formatsByConfidence();

std::vector<std::string_view> allFormatNames();

/// Separated by commas.
std::string formatNames();

} // namespace cpt
