#pragma once

#include "decode/common/format.h"

namespace cpt {

/// Anything that gives an import events, such as a file, a socket or a simulator.
class EventSource {
public:
    struct Description {
        std::string name;   ///< as the user knows it, for messages, --offset and --clock-hz
        std::string format; ///< the store keeps this word
        Format::Takes takes{};
        /// Whether read() gives the same events each time. An import reads a source again when a
        /// guess proves wrong. If it cannot, the import sorts on disk from the start, which leaves
        /// only the rare guesses; if one of those is wrong, it fails with CannotReplay.
        bool canReplay = true;
        std::vector<Problem> problems; ///< those that are known before it is read
    };

    virtual ~EventSource() = default;

    virtual Description describe() const = 0;

    /// Gives `context` all events, and reports progress often, since that is where the import is
    /// cancelled and drawn. It must let any exception from `context` pass.
    virtual void read(DecodeContext &context) = 0;
};

} // namespace cpt
