#pragma once

#include "decode/common/options.h"
#include "model/core/event.h"
#include "model/core/problems.h"

namespace cpt {

/// Is thrown when an input has events on a core at times that an earlier input already covers.
struct InputsOverlap : std::exception {};

/// Puts successive inputs on one timeline. It shifts each by its offset, and checks that no two
/// inputs cover the same core at the same time.
class InputPlacer final : public EventSink {
public:
    explicit InputPlacer(EventSink &next) : m_next(next) {}

    void beginInput(Duration offset);

    /// Ends the input, which occupies each of its cores until the input's last event.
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

/// Returns the index of the input that has `name` as its path, file name or position.
std::optional<std::size_t> inputNamed(const std::vector<Path> &inputs, const std::string &name);

/// Returns the options for each of `inputs`, with that input's rate as `tick` and only its own
/// offset. Reports rates and offsets that name no input.
std::vector<DecodeOptions> optionsOfEach(const std::vector<Path> &inputs,
                                         const DecodeOptions &options, ProblemLog &problems);

/// Returns the last part of a file's or a folder's path.
std::string displayName(const Path &path);

} // namespace cpt
