#pragma once

#include "app/import/importer.h"
#include "model/core/catalog.h"
#include "model/core/event.h"

namespace cpt {

/// What the start of a capture decodes to.
struct Preview {
    struct Row {
        EventHead event;
        std::string text; ///< of a log's line
    };

    /// An STM channel or an ITM port.
    struct Port {
        StimulusPort address;
        PortKind kind = PortKind::Guess; ///< stays so if the preview ended before it was decided
        std::int64_t packets = 0;
        std::optional<Row> first;
    };

    std::string format; ///< empty if none was recognised
    Catalog catalog;
    std::vector<Problem> problems;
    std::optional<Failure> failure;
    std::vector<Row> rows; ///< the earliest; a port's meanings stand in for its packets
    std::vector<Port> ports;
    bool hasContent = false; ///< more than syncs and errors
    bool isPartial = false;  ///< the rest of the capture may hold more

    static constexpr std::size_t kMostRows = 200;
    static constexpr std::uint64_t kMostBytes = std::uint64_t{4} << 20;
};

/// Takes about as long whatever the size of the inputs, unless one is an archive, which is unpacked
/// whole. Throws only if cancelled; any other failure is part of the result.
Preview previewOf(const ImportRequest &request, const Path &scratchFolder,
                  const Cancellation &cancellation);

} // namespace cpt
