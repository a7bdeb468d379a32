#pragma once

#include "model/platform/files.h"

#include <string_view>

namespace cpt::fuzz {

/// Names code that takes untrusted bytes, and may refuse them with a Failure. Any other exception
/// is a finding, as is a sanitizer's report, a hang or excessive use of memory.
struct Target {
    std::string_view name;
    void (*run)(Bytes input);
};

std::span<const Target> targets();

/// Returns null if no target has this name.
const Target *targetNamed(std::string_view name);

// capture_targets.cpp
void decodeFile(std::string_view format, Bytes input);
void decodeFolder(std::string_view format, Bytes input);
void decodeAgent(std::string_view format, Bytes input);
void listSymbols(Bytes input);

// config_targets.cpp
void readAndEditConfig(Bytes input);
void readCallisto(Bytes input);
void evaluateFormula(Bytes input);

// store_targets.cpp
void readChunk(Bytes input);
void importAndAnalyse(Bytes input);
void analyseDamagedStore(Bytes input);

} // namespace cpt::fuzz
