#pragma once

#include "app/import/importer.h"
#include "model/core/catalog.h"
#include "model/core/event.h"

namespace cpt {

/// Holds the result of decoding the start of a capture.
struct Preview {
    struct Row {
        EventHead event;
        std::string text; ///< The text, if the event is a line of a log.
    };

    /// Describes an STM channel or an ITM port.
    struct Port {
        StimulusPort address;
        PortKind kind = PortKind::Guess; ///< Guess if the preview ended before it was decided.
        std::int64_t packets = 0;
        std::optional<Row> first;
    };

    std::string format; ///< Empty if none was recognised.
    Catalog catalog;
    std::vector<Problem> problems;
    std::optional<Failure> failure;
    std::vector<Row> rows; ///< The earliest events. Interpreted events replace a port's packets.
    std::vector<Port> ports;
    bool hasContent = false; ///< Whether there is more than syncs and errors.
    bool isPartial = false;  ///< Whether the rest of the capture may hold more.

    static constexpr std::size_t kMostRows = 200;
    static constexpr std::uint64_t kMostBytes = std::uint64_t{4} << 20;
};

/// Decodes the start of the inputs. The time taken hardly depends on their size, except that an
/// archive is unpacked whole. Throws only if cancelled; any other failure is part of the result.
Preview previewOf(const ImportRequest &request, const Path &scratchFolder,
                  const Cancellation &cancellation);

} // namespace cpt
