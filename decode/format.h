#pragma once

#include "decode/input.h"
#include "decode/options.h"
#include "model/core/catalog.h"
#include "model/core/event.h"

namespace cpt {

/// Where a decoder puts what it finds.
struct DecodeContext {
    const DecodeOptions &options;
    CatalogBuilder &names;
    ProblemLog &problems;
    EventSink &events;
    TextSink &texts;
    const Progress &progress;
};

/// One input format. A decoder emits format-neutral events and does no scheduling logic. It meets
/// damage with a problem and a resync, and throws Failure only if nothing can be read.
struct Format {
    std::string_view name; ///< for --input-format
    bool (*recognises)(const Input &input, const Progress &progress);
    void (*decode)(const Input &input, DecodeContext &context);
};

/// The format called `name`, or if that is empty the one that recognises `input`. Throws Failure
/// if there is none.
const Format &findFormat(const Input &input, std::string_view name, const Progress &progress);

std::vector<std::string_view> allFormatNames();

/// Separated by commas.
std::string formatNames();

} // namespace cpt
