#pragma once

#include "decode/symbols/elf_file.h"

namespace cpt {

/// Fedora and RHEL keep the symbols that a stripped program does not export in .gnu_debugdata, as
/// an ELF file packed with xz. Returns those symbols, but none in a build without libdw.
std::vector<ElfFile::Symbol> miniDebugSymbols(const Path &program);

} // namespace cpt
