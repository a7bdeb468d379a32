#pragma once

#include "decode/common/format.h"

namespace cpt {

/// Supplies an import with events, for example from a file, a socket or a simulator.
class EventSource {
public:
    struct Description {
        std::string name;   ///< The user's name for it, for messages, --offset and --clock-hz.
        std::string format; ///< The format's name, which the store keeps.
        Format::Takes takes{};
        /// Whether read() gives the same events each time. An import rereads a source when an
        /// assumption proves wrong. If it cannot, the import sorts on disk from the start, which
        /// leaves only rare assumptions; if one of those is wrong, it fails with CannotReplay.
        bool canReplay = true;
        std::vector<Problem> problems; ///< The problems known before reading.
    };

    virtual ~EventSource() = default;

    virtual Description describe() const = 0;

    /// Passes all events to `context`. It must report progress often, since that is when the import
    /// is cancelled and drawn, and must let any exception from `context` pass.
    virtual void read(DecodeContext &context) = 0;
};

} // namespace cpt
