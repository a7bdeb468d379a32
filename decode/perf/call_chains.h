#pragma once

#include "decode/common/format.h"
#include "decode/perf/line.h"
#include "decode/symbols/debug_files.h"
#include "decode/symbols/symbols.h"

namespace cpt::perf {

/// Turns the frames of samples into call chains. It tells the kernel's frames from the program's,
/// and names the code of our own recordings from the user's ELF files.
class CallChains {
public:
    /// Throws Failure if one of the user's files is of no use.
    explicit CallChains(DecodeContext &context);

    /// Takes any comment line.
    void readNote(std::string_view line);

    /// The frames come innermost first, and are changed.
    StackId stackOf(std::vector<Frame> &frames);

    /// Reports the files that were not used, and the code that needs one.
    void finish();

private:
    struct GivenFile {
        ElfFile elf;
        std::optional<Symbols> symbols;
        bool hasMatched = false;
    };

    struct Module {
        std::string name;
        const Symbols *symbols = nullptr;
        std::int64_t unnamedSamples = 0;
    };

    PlaceId placeOf(const Frame &frame, bool endsUserChain);
    std::string programMeantBy(const Path &file) const;

    DecodeContext &m_context;
    std::vector<GivenFile> m_files;
    std::vector<Path> m_unusedLists;
    std::map<std::string, Module, std::less<>> m_modules; ///< By the name that frames give.
    std::string m_firstModule;
    std::int64_t m_samples = 0;
};

} // namespace cpt::perf
