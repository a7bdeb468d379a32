#include "app/record/functions/libraries.h"

#include "decode/symbols/elf_file.h"
#include "model/core/text.h"

#include <deque>
#include <set>

namespace cpt::record {
namespace {

namespace fs = std::filesystem;
using Folders = std::vector<std::string>;

/// Returns the last value that the command's words give the variable, or else the environment's.
std::string variableFor(const std::vector<std::string> &command, const std::string &name)
{
    const char *inherited = std::getenv(name.c_str());
    std::string value = inherited ? inherited : "";
    for (const std::string &word : command) {
        if (word.starts_with(name + '='))
            value = word.substr(name.size() + 1);
    }
    return value;
}

Folders foldersIn(const std::string &searchPath, const Path &owner)
{
    std::error_code ignored;
    Folders folders = partsOf(searchPath, ":");
    for (std::string &folder : folders) {
        for (const std::string_view origin : {"$ORIGIN", "${ORIGIN}"}) {
            if (folder.starts_with(origin))
                folder.replace(0, origin.size(), fs::canonical(owner, ignored).parent_path());
        }
    }
    return folders;
}

/// Follows the rules of ld.so(8).
class LibrarySearch {
public:
    explicit LibrarySearch(const std::vector<std::string> &command)
        : m_libraryPath(variableFor(command, "LD_LIBRARY_PATH")),
          m_preloaded(partsOf(variableFor(command, "LD_PRELOAD"), ": "))
    {
        // Each version of the cache has its paths as strings that end in a zero.
        constexpr std::size_t mostBytes = std::size_t{1} << 21U;
        m_cached = partsOf(headOf("/etc/ld.so.cache", mostBytes), {"\0", 1});
    }

    void addLibrariesOf(const ElfFile &program)
    {
        ElfFile::Needs first = program.needs();
        if (first.interpreter.empty())
            return;
        std::error_code ignored;
        const Path loaderFolder = fs::canonical(first.interpreter, ignored).parent_path();
        first.libraries.insert(first.libraries.begin(), m_preloaded.begin(), m_preloaded.end());
        std::set<std::string> names;
        for (std::deque<Loaded> queue{{program.path(), first, {}}}; !queue.empty();
             queue.pop_front()) {
            const Loaded &loaded = queue.front();
            const bool hasRunpath = !loaded.needs.runpath.empty();
            Folders rpath = foldersIn(hasRunpath ? "" : loaded.needs.rpath, loaded.path);
            rpath.insert(rpath.end(), loaded.inheritedRpath.begin(), loaded.inheritedRpath.end());
            Folders folders = hasRunpath ? Folders() : rpath;
            for (const Folders &more : {foldersIn(m_libraryPath, program.path()),
                                        foldersIn(loaded.needs.runpath, loaded.path)})
                folders.insert(folders.end(), more.begin(), more.end());

            for (const std::string &name : loaded.needs.libraries) {
                if (!names.insert(name).second)
                    continue;
                if (const auto library = find(name, folders, loaderFolder, program)) {
                    queue.push_back({library->path(), library->needs(), rpath});
                    if (m_seen.insert(fs::canonical(library->path(), ignored)).second)
                        m_found.push_back({library->path(), library->path().string()});
                }
            }
        }
    }

    const std::vector<CodeFile> &found() const { return m_found; }

private:
    struct Loaded {
        Path path;
        ElfFile::Needs needs;
        Folders inheritedRpath;
    };

    std::optional<ElfFile> find(const std::string &name, const Folders &folders,
                                const Path &loaderFolder, const ElfFile &program) const
    {
        std::vector<Path> places;
        for (const std::string &folder : folders)
            places.push_back(Path(folder) / name);
        std::ranges::copy_if(m_cached, std::back_inserter(places), [&](const std::string &path) {
            return path.starts_with('/') && path.ends_with('/' + name);
        });
        places.push_back(loaderFolder / name);
        for (const char *folder : {"/lib64", "/usr/lib64", "/lib", "/usr/lib", "/usr/local/lib"})
            places.push_back(Path(folder) / name);
        if (name.find('/') != std::string::npos)
            places = {name};

        for (const Path &place : places) {
            if (std::optional<ElfFile> file = ElfFile::open(place); file
                && file->machine() == program.machine() && file->is64Bit() == program.is64Bit())
                return file;
        }
        return std::nullopt;
    }

    std::string m_libraryPath;
    std::vector<std::string> m_preloaded;
    std::vector<std::string> m_cached;
    std::set<Path> m_seen;
    std::vector<CodeFile> m_found;
};

} // namespace

std::vector<std::string> partsOf(std::string_view text, std::string_view separators)
{
    std::vector<std::string> parts;
    while (!text.empty()) {
        if (const std::string_view part = takeField(text, separators); !part.empty())
            parts.emplace_back(part);
    }
    return parts;
}

std::vector<CodeFile> librariesOf(const std::vector<CodeFile> &programs,
                                  const std::vector<std::string> &command)
{
    LibrarySearch search(command);
    for (const CodeFile &program : programs) {
        if (const std::optional<ElfFile> file = ElfFile::open(program.path))
            search.addLibrariesOf(*file);
    }
    return search.found();
}

} // namespace cpt::record
