#pragma once

#include "decode/common/options.h"
#include "model/core/event.h"
#include "model/core/problems.h"

namespace cpt {

/// Thrown when an input has events on a core at times for which an earlier input had some.
struct InputsOverlap : std::exception {};

/// Puts inputs on one timeline, one after another: moves each by its offset, and sees that no two
/// tell the story of one core at one time.
class InputPlacer final : public EventSink {
public:
    explicit InputPlacer(EventSink &next) : m_next(next) {}

    void beginInput(Duration offset);

    /// An input has each of its cores until its own last event.
    void endInput();

    using EventSink::add;
    void add(const EventHead &event, const Readings &readings) override;

private:
    struct Use {
        std::vector<TimeRange> earlier;
        std::optional<TimeRange> current;

        void extendTo(Time time);
    };

    EventSink &m_next;
    Duration m_offset{};
    Time m_end;
    IdVector<CoreId, Use> m_uses;
};

/// Which of `inputs` has `name` as its path, its file name or its position.
std::optional<std::size_t> inputNamed(const std::vector<Path> &inputs, const std::string &name);

/// The options of each of `inputs`: its own rate is the `tick`, and its own offset the only one.
/// Rates and offsets that name none of them are reported.
std::vector<DecodeOptions> optionsOfEach(const std::vector<Path> &inputs,
                                         const DecodeOptions &options, ProblemLog &problems);

/// The last part of a file's or a folder's path.
std::string displayName(const Path &path);

} // namespace cpt
