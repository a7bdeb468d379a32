#include "app/session/paths.h"

#include "app/platform.h"
#include "model/core/faults.h"

#include <algorithm>
#include <array>
#include <fstream>

namespace cpt {
namespace {

namespace fs = std::filesystem;

/// An earlier picture, report or store may lie in a capture's folder without being part of it.
bool isEarlierOutput(const Path &file)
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

Failure systemFailure(const Path &path)
{
    return Failure(Fault::CannotWrite, {path.string(), std::generic_category().message(errno)});
}

/// Keeps the file's permissions, and any symbolic link to it.
void replaceFile(const Path &path, Bytes contents)
{
    std::error_code absent;
    const Path existing = fs::canonical(path, absent);
    const Path &target = absent ? path : existing;
    // Renaming would get round a file that its owner has made read-only.
    if (!absent && !platform::mayWriteTo(target))
        throw systemFailure(path);

    const TemporaryPath copy(target.parent_path());
    File::create(copy.path()).append(contents);
    if (std::error_code ignored; !absent)
        fs::permissions(copy.path(), fs::status(target, ignored).permissions(), ignored);
    copy.keepAs(target);
}

} // namespace

void refuseToOverwrite(const std::vector<Path> &inputs, const Path &output)
{
    std::error_code ignored;
    const Path existing = fs::canonical(output, ignored);
    const bool couldBeOurs = isEarlierOutput(existing);

    for (const Path &input : inputs) {
        const Path folder = input.extension() == ".ini" ? fs::absolute(input).parent_path() : input;
        bool overwrites = fs::equivalent(input == "-" ? "/dev/stdin" : input, existing, ignored);
        for (Path above = existing; !couldBeOurs && above.has_relative_path();)
            overwrites |= fs::equivalent(folder, above = above.parent_path(), ignored);
        if (overwrites)
            throw Failure(Fault::OutputIsInput, {output.string()});
    }
}

// Not with QSaveFile, which cannot name a path that is not UTF-8.
void writeFile(const Path &path, const QByteArray &contents)
{
    if (std::error_code ignored; fs::is_other(path, ignored)) { // a pipe or a device
        if (!std::ofstream(path, std::ios::binary).write(contents.data(), contents.size()).flush())
            throw systemFailure(path);
        return;
    }
    try {
        replaceFile(path,
                    {reinterpret_cast<const std::uint8_t *>(contents.data()),
                     static_cast<std::size_t>(contents.size())});
    } catch (const Failure &failure) {
        // The temporary name would mean nothing to the user.
        throw Failure(Fault::CannotWrite, {path.string(), failure.arguments().back()});
    }
}

} // namespace cpt
