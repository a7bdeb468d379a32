#include "app/session/paths.h"

#include "model/core/destination.h"
#include "model/core/error_codes.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace cpt {
namespace {

namespace fs = std::filesystem;

/// An earlier picture, report or store may lie in a capture's folder without being part of it.
bool couldBeOurs(const Path &file)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> starts{
        {{".html", "<"},
         {".svg", "<"},
         {".png", "\x89PNG"},
         {".pdf", "%PDF"},
         {".cptdb", "SQLite"}}};
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored))
        return false;
    std::array<char, 8> head{};
    std::ifstream(file, std::ios::binary).read(head.data(), head.size());
    return std::ranges::any_of(starts, [&](const auto &kind) {
        return file.extension() == kind.first
            && std::string_view(head.data(), head.size()).starts_with(kind.second);
    });
}

} // namespace

void refuseToOverwrite(const std::vector<Path> &inputs, const Path &output)
{
    std::error_code ignored;
    const Path existing = fs::canonical(output, ignored);
    const bool isOurs = couldBeOurs(existing);

    for (const Path &input : inputs) {
        const Path folder = input.extension() == ".ini" ? fs::absolute(input).parent_path() : input;
        bool overwrites = fs::equivalent(input == "-" ? "/dev/stdin" : input, existing, ignored);
        for (Path above = existing; !isOurs && above.has_relative_path();)
            overwrites |= fs::equivalent(folder, above = above.parent_path(), ignored);
        if (overwrites)
            throw Failure(ErrorCode::OutputIsInput, {output.string()});
    }
}

// Not with QSaveFile, which cannot name a path that is not UTF-8.
void writeFile(const Path &path, const QByteArray &contents)
{
    writeOutput(path, [&](const Path &draft) {
        File::create(draft).append({reinterpret_cast<const std::uint8_t *>(contents.data()),
                                    static_cast<std::size_t>(contents.size())});
    });
}

} // namespace cpt
