#pragma once

#include "decode/symbols/symbols.h"

namespace cpt {

/// The functions in an ELF file's symbol table, with C++ names demangled. Throws Failure in a build
/// without libdw.
std::vector<Symbols::Function> elfFunctions(const Path &file);

} // namespace cpt
