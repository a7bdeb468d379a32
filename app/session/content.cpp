#include "app/session/content.h"

#include "app/session/cache.h"
#include "decode/common/confinement.h"
#include "decode/ctf/layout.h"
#include "model/core/text.h"

#include <fstream>
#include <set>
#include <sstream>

namespace cpt {
namespace {

namespace fs = std::filesystem;

/// A snapshot's .ini files name each other and its buffers, in values that may be lists.
std::set<Path> filesOfSnapshot(const Path &index)
{
    const Path folder = index.parent_path();
    std::set<Path> files{index};
    for (std::vector<Path> unread{index}; !unread.empty();) {
        std::ifstream lines(unread.back());
        unread.pop_back();
        for (std::string line; std::getline(lines, line);) {
            std::istringstream values(line.substr(line.find('=') + 1));
            for (std::string value; std::getline(values, value, ',');) {
                const Path file = (folder / trimmed(value)).lexically_normal();
                std::error_code ignored;
                if (fs::is_regular_file(file, ignored) && liesInside(folder, file)
                    && files.insert(file).second && file.extension() == ".ini")
                    unread.push_back(file);
            }
        }
    }
    return files;
}

std::set<Path> sortedFilesOf(const Path &input)
{
    std::error_code ignored;
    std::set<Path> files;
    for (const Path &file : ctf::filesOf(input)) {
        if (fs::is_regular_file(file, ignored))
            files.insert(fs::weakly_canonical(file, ignored));
    }
    if (!files.empty())
        return files;
    const Path path = fs::weakly_canonical(input, ignored);
    if (fs::is_directory(path, ignored))
        return filesOfSnapshot(path / "snapshot.ini");
    return input.extension() == ".ini" ? filesOfSnapshot(path) : std::set{path};
}

} // namespace

bool isPipe(const Path &input)
{
    std::error_code ignored;
    return input == "-" || fs::is_other(input, ignored);
}

void addContent(Content &content, const Path &input, const Cancellation &cancellation)
{
    const Cache cache;
    for (const Path &file : sortedFilesOf(input)) {
        if (std::error_code absent; fs::is_regular_file(file, absent))
            content.push_back(
                {file, fs::file_size(file, absent), cache.digestOf(file, cancellation)});
    }
}

} // namespace cpt
