#include "app/record/function_finder.h"

#include "app/record/functions/symbol_table.h"
#include "model/core/error_codes.h"
#include "model/core/text.h"

#include <map>
#include <set>

namespace cpt::record {
namespace {

using SymbolMatch = SymbolTable::Match;

/// Each costs two events, which the kernel takes long to set up and to remove.
constexpr std::size_t kMostFoundFunctions = 64;

/// Returns where FILE ends in FILE:NAME, or npos. A C++ name has colons of its own.
std::size_t endOfFileIn(std::string_view word)
{
    const std::size_t colon = word.find(':');
    const bool isInName = colon == std::string_view::npos || word.substr(colon).starts_with("::")
        || word.substr(0, colon).ends_with("[abi");
    return isInName ? std::string_view::npos : colon;
}

/// Returns whether `name` is the file's name, with or without a library's suffix and version.
bool isFileCalled(const CodeFile &file, const std::string &name)
{
    const std::string own = Path(file.name).filename().string();
    return own == name || own.starts_with(name + ".so")
        || (name.find(".so") != std::string::npos && own.starts_with(name + '.'));
}

FunctionName::Fit bestFitOf(const std::vector<SymbolMatch> &matches)
{
    return std::ranges::min_element(matches, {}, &SymbolMatch::fit)->fit;
}

void keepBestFits(std::vector<SymbolMatch> &matches)
{
    const FunctionName::Fit best = bestFitOf(matches);
    std::erase_if(matches, [best](const SymbolMatch &match) { return match.fit != best; });
    // If the loader chooses among copies, those are what runs. Any plain namesake is obsolete.
    const auto isIndirect = [](const SymbolMatch &match) { return match.symbol.isIndirect; };
    const auto isPlain = [](const SymbolMatch &match) { return match.name.suffix.empty(); };
    if (std::ranges::any_of(matches, isIndirect) && !std::ranges::all_of(matches, isPlain))
        std::erase_if(matches, isPlain);
}

class FunctionSearch {
public:
    explicit FunctionSearch(const Request &request) : m_files(programFilesOf(request)) {}

    std::vector<SymbolMatch> matching(const std::string &word)
    {
        const std::size_t colon = endOfFileIn(word);
        const std::string name = word.substr(colon + 1); // npos wraps to 0.
        const ProgramFiles files = colon == std::string::npos
            ? m_files
            : ProgramFiles{{fileCalled(word.substr(0, colon))}, {}};

        std::vector<SymbolMatch> matches;
        for (const CodeFile &program : files.programs)
            std::ranges::move(tableOf(program).matching(name), std::back_inserter(matches));
        if (matches.empty())
            matches = matchingIn(files.libraries, name);
        if (matches.empty())
            throw notFound(name, files);
        keepBestFits(matches);
        return matches;
    }

private:
    const SymbolTable &tableOf(const CodeFile &file)
    {
        return m_tables.try_emplace(file.path, file).first->second;
    }

    /// Returns the matches of the first library among those in which the name fits best.
    std::vector<SymbolMatch> matchingIn(const std::vector<CodeFile> &libraries,
                                        const std::string &name)
    {
        std::vector<SymbolMatch> best;
        for (const CodeFile &library : libraries) {
            std::vector<SymbolMatch> matches = tableOf(library).matching(name);
            // Whoever types "swap" for a function that was inlined does not mean std::swap.
            std::erase_if(matches, [](const SymbolMatch &match) {
                return match.fit >= FunctionName::Fit::InScope
                    && (match.name.scoped.starts_with("std::")
                        || match.name.scoped.starts_with("__"));
            });
            if (!matches.empty() && (best.empty() || bestFitOf(matches) < bestFitOf(best)))
                best = std::move(matches);
        }
        return best;
    }

    CodeFile fileCalled(const std::string &name)
    {
        for (const auto *files : {&m_files.programs, &m_files.libraries}) {
            for (const CodeFile &file : *files) {
                if (file.name == name || isFileCalled(file, name))
                    return file;
            }
        }
        if (!tableOf({name, name}).isElf())
            throw Failure(ErrorCode::NoSuchCodeFile, {name});
        return {name, name};
    }

    Failure notFound(const std::string &name, const ProgramFiles &files)
    {
        const CodeFile &first = files.programs.front();
        const FunctionName typed = FunctionName::typed(name);
        std::vector<std::string> nearest;
        for (const auto *each : {&files.programs, &files.libraries}) {
            for (const CodeFile &file : *each) {
                if (const std::vector<std::string> names = tableOf(file).namesLike(typed);
                    !names.empty())
                    nearest.push_back(nearestName(name, names));
            }
        }
        return Failure(tableOf(first).isStripped() ? ErrorCode::FunctionStripped
                                                   : ErrorCode::FunctionNotFound,
                       {name, first.name, nearestName(name, nearest)});
    }

    ProgramFiles m_files;
    std::map<Path, SymbolTable> m_tables;
};

/// Gives each function the shortest name that tells it from the others.
std::vector<std::string> namesToShow(const std::vector<SymbolMatch> &matches)
{
    std::vector<std::string> names;
    std::map<std::string, int> namesakes;
    for (const SymbolMatch &match : matches) {
        const FunctionName &own = match.name;
        const bool isOverloaded = std::ranges::any_of(matches, [&](const SymbolMatch &other) {
            return other.name.scoped == own.scoped && other.name.parameters != own.parameters;
        });
        std::string name = own.scoped + (isOverloaded ? own.parameters : "");
        // The rest of a function whose start was inlined runs in only some of its calls.
        if (own.suffix.find(".part.") != std::string::npos)
            name += ".part";
        // Static functions of different source files may have one name.
        const std::string symbol = match.symbol.name.substr(0, match.symbol.name.find(".lto_priv"));
        if (const int number = match.symbol.isGlobal ? 1 : ++namesakes[symbol]; number > 1)
            name += " #" + std::to_string(number);
        names.push_back(std::move(name));
    }
    return names;
}

} // namespace

std::vector<FoundFunction> findFunctions(const std::vector<std::string> &words,
                                         const Request &request)
{
    if (words.empty())
        return {};
    FunctionSearch search(request);
    std::vector<SymbolMatch> matches;
    std::vector<FoundFunction> found;
    std::set<std::pair<Path, std::uint64_t>> places;
    for (const std::string &word : words) {
        for (SymbolMatch &match : search.matching(word)) {
            const Path &file = match.table->file().path;
            const std::uint64_t offset = match.table->probeOffsetOf(match);
            if (std::error_code ignored;
                !places.emplace(std::filesystem::canonical(file, ignored), offset).second)
                continue;
            if (found.size() == kMostFoundFunctions)
                throw Failure(ErrorCode::TooManyFunctions,
                              {word, std::to_string(kMostFoundFunctions)});
            found.push_back({{}, std::filesystem::absolute(file), offset});
            matches.push_back(std::move(match));
        }
    }
    std::vector<std::string> names = namesToShow(matches);
    for (std::size_t index = 0; index < found.size(); ++index)
        found[index].name = std::move(names[index]);
    return found;
}

} // namespace cpt::record
