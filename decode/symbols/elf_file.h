#pragma once

#include "model/platform/files.h"

#include <map>
#include <string>
#include <vector>

namespace cpt {

/// Reads an ELF file of 32 or 64 bits and either byte order. Addresses are those that it was linked
/// for. Whatever is damaged appears to be absent.
class ElfFile {
public:
    struct Symbol {
        std::string name;          ///< As the linker has it. See demangled().
        std::uint64_t address = 0; ///< Without the Thumb bit.
        std::uint64_t size = 0;
        bool isFunction = false; ///< Otherwise it is a variable.
        bool isIndirect = false; ///< The code only chooses the real function, as for memcpy.
        bool isThumb = false;
        bool isGlobal = false;
        std::uint64_t room = 0; ///< The bytes up to the end of its section, or 0 if unknown.
    };

    struct Segment {
        std::uint64_t start = 0;
        std::uint64_t size = 0;
        std::uint64_t fileOffset = 0; ///< This means nothing in a separate debug file.
    };

    /// Names a separate debug file.
    struct DebugLink {
        std::string name;
        std::uint32_t crc = 0;
    };

    /// Says what the dynamic loader is asked for.
    struct Needs {
        std::string interpreter;
        std::vector<std::string> libraries;
        std::string rpath;   ///< Folders with ':' between them, which may hold $ORIGIN.
        std::string runpath; ///< The same.
    };

    /// Returns nothing unless `path` is a plain, readable file with an ELF header.
    static std::optional<ElfFile> open(const Path &path);

    const Path &path() const { return m_path; }
    /// Returns the EM_ value of <elf.h>.
    std::uint16_t machine() const { return m_machine; }
    bool is64Bit() const { return m_is64Bit; }

    /// Returns the functions and variables that the file defines: those of its full symbol table,
    /// or else those that it exports.
    std::vector<Symbol> symbols() const;
    bool hasSymbolTable() const;
    bool hasSourceLines() const;

    std::vector<Segment> codeSegments() const;
    /// Returns nothing unless the file holds code for `address`.
    std::optional<std::uint64_t> fileOffsetOf(std::uint64_t address) const;

    /// Returns the build id in hexadecimal, or an empty string.
    std::string buildId() const;
    std::optional<DebugLink> debugLink() const;
    Needs needs() const;

    /// Returns the CRC of the whole file, which a debug link to it would state.
    std::uint32_t crc() const;
    /// Returns the CRC of the bytes that are loaded at `part`. A debug file has none there.
    std::optional<std::uint32_t> crcOf(const Segment &part) const;
    /// Returns the main part of the code, which stripping leaves alone.
    Segment text() const;

private:
    /// Describes a section or a segment.
    struct Part {
        std::uint32_t type = 0;
        std::uint64_t flags = 0;
        std::uint64_t address = 0;
        std::uint64_t size = 0;
        std::uint64_t offset = 0;
        std::uint64_t sizeInFile = 0;
        std::uint64_t alignment = 0;
        std::uint32_t link = 0;
        std::uint32_t name = 0;
    };

    ElfFile(File file, Path path) : m_file(std::move(file)), m_path(std::move(path)) {}

    template <typename Class>
    bool readHeaders();
    void layOutSections();
    template <typename Entry>
    std::vector<Symbol> symbolsIn(const Part &table, const Part &names) const;
    std::pair<Part, Part> exportedSymbolTable() const;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> dynamicEntries() const;

    const Part *section(std::string_view name) const;
    /// Returns the rest of the segment that is loaded at `address`.
    Part loadedAt(std::uint64_t address) const;
    std::string contentsOf(const Part &part) const;
    std::uint32_t crcOfBytes(std::uint64_t offset, std::uint64_t size) const;
    template <typename Number>
    Number native(Number value) const;

    File m_file;
    Path m_path;
    bool m_is64Bit = false;
    bool m_isBigEndian = false;
    bool m_isRelocatable = false;
    std::uint16_t m_machine = 0;
    std::uint64_t m_headerBytes = 0;
    std::vector<Part> m_sections;
    std::vector<Part> m_segments;
    std::string m_sectionNames;
    /// A recording may ask about thousands of programs, each time with a pass over this file.
    mutable std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint32_t> m_crcs;
};

/// Returns a C++ symbol as it is written in the source, and any other as it is.
std::string demangled(const std::string &symbol);

} // namespace cpt
