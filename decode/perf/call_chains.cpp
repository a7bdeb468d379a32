#include "decode/perf/call_chains.h"

#include "decode/perf/notes.h"
#include "model/core/kernel_code.h"
#include "model/core/problem_kinds.h"
#include "model/platform/local_paths.h"

namespace cpt::perf {
namespace {

/// On 64 bits the kernel has the top of the address space, but for x86's vsyscall page. perf ends
/// a chain that it cannot unwind with all ones.
bool isKernelAddress(std::uint64_t address)
{
    return address >= 0xFF00'0000'0000'0000U && address < 0xFFFF'FFFF'FF60'0000U;
}

/// Gives each of the kernel's frames a module that says so, and returns how many there are.
std::size_t markKernelFrames(std::vector<Frame> &frames)
{
    for (std::size_t depth = frames.size(); depth-- > 1;) {
        if (frames[depth - 1].inlined)
            frames[depth - 1].place.module = frames[depth].place.module;
    }
    std::size_t count = 0;
    for (; count < frames.size(); ++count) {
        CodePlace &place = frames[count].place;
        if (isKernelModule(place.module))
            continue;
        if (!isKernelAddress(frames[count].address))
            break;
        if (place.module.empty() && place.function.starts_with("0x"))
            place.function.clear();
        place.module = kKernelModule;
    }
    return count;
}

} // namespace

CallChains::CallChains(DecodeContext &context) : m_context(context)
{
    for (const Path &path : context.options.symbolFiles) {
        File::open(path); // This says why a file cannot be read.
        if (std::optional<ElfFile> elf = ElfFile::open(path))
            m_files.push_back({std::move(*elf)});
        else
            m_unusedLists.push_back(path);
    }
}

void CallChains::readNote(std::string_view line)
{
    constexpr std::size_t mostModules = 100'000;
    if (!line.starts_with(kModuleNote) || m_modules.size() == mostModules)
        return;
    line.remove_prefix(kModuleNote.size());
    const std::string key = cleanName(takeField(line, "\t"));
    Module &module = m_modules[key] = {std::string(withoutFolder(key))};
    if (m_firstModule.empty())
        m_firstModule = module.name;

    // The user may give both a stripped program and its debug file.
    const Build build = Build::parse(line);
    GivenFile *best = nullptr;
    const auto worth = [](const GivenFile &file) {
        return std::pair(file.elf.hasSymbolTable(), file.elf.hasSourceLines());
    };
    for (GivenFile &file : m_files) {
        if (!build.has(file.elf))
            continue;
        file.hasMatched = true;
        best = best && worth(*best) >= worth(file) ? best : &file;
    }
    if (best && !best->symbols)
        best->symbols.emplace(best->elf, findDebugFile(best->elf).file);
    module.symbols = best && best->symbols ? &*best->symbols : nullptr;
}

StackId CallChains::stackOf(std::vector<Frame> &frames)
{
    ++m_samples;
    const std::size_t inKernel = markKernelFrames(frames);
    const auto isUnnamedKernel = [&](std::size_t depth) {
        return depth < inKernel && frames[depth].place.function.empty()
            && frames[depth].place.module == kKernelModule;
    };
    StackId stack = StackId::None;
    for (std::size_t depth = frames.size(); depth-- > 0;) {
        if (!isUnnamedKernel(depth) || !isUnnamedKernel(depth + 1))
            stack = m_context.stacks.push(stack, placeOf(frames[depth], depth == inKernel));
    }
    return stack;
}

PlaceId CallChains::placeOf(const Frame &frame, bool endsUserChain)
{
    const auto known = m_modules.find(frame.path);
    if (known == m_modules.end())
        return m_context.stacks.place(frame.place);
    Module &module = known->second;
    CodePlace place;
    if (module.symbols && frame.address != 0)
        place = module.symbols->placeOf(frame.address);
    // The recorder may have had more than the user's file has.
    if (place.function.empty() || (place.line == 0 && frame.place.line > 0))
        place = frame.place;
    place.module = module.name;
    module.unnamedSamples += endsUserChain && place.function.empty() ? 1 : 0;
    return m_context.stacks.place(place);
}

/// Returns the module that a file's name suggests, as "app.debug" does "app", or else the program.
std::string CallChains::programMeantBy(const Path &file) const
{
    const std::string name = file.filename().string();
    const auto stem = [](const std::string &text) { return text.substr(0, text.find('.')); };
    std::string meant;
    for (const auto &[key, module] : m_modules) {
        if (name.starts_with(stem(module.name)) && stem(module.name).size() > stem(meant).size())
            meant = module.name;
    }
    return meant.empty() ? m_firstModule : meant;
}

void CallChains::finish()
{
    std::vector<Path> unused = m_unusedLists;
    for (const GivenFile &file : m_files) {
        if (!file.hasMatched)
            unused.push_back(file.elf.path());
    }
    for (const Path &file : unused) {
        m_context.problems.reportEach(
            m_modules.empty()
                ? Problem{ProblemKind::OptionUnused, {"--elf", "perf-script"}}
                : Problem{ProblemKind::DebugFileMismatch,
                          {cleanName(file.filename().string()), programMeantBy(file)}});
    }

    // Nearly every recording has a few samples in a stripped library.
    constexpr std::int64_t noticeablePart = 20;
    const auto worst = std::ranges::max_element(
        m_modules, {}, [](const auto &each) { return each.second.unnamedSamples; });
    if (worst != m_modules.end() && worst->second.unnamedSamples * noticeablePart > m_samples)
        m_context.problems.report({ProblemKind::SymbolsMissing, {worst->second.name}});
}

} // namespace cpt::perf
