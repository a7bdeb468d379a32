#include "app/record/functions/program_files.h"

#include "app/record/functions/libraries.h"
#include "decode/symbols/elf_file.h"
#include "model/core/error_codes.h"
#include "model/core/text.h"

#include <fmt/format.h>

#include <array>
#include <fstream>
#include <set>

namespace cpt::record {
namespace {

namespace fs = std::filesystem;

/// These only start another program, so the user means none of their own functions.
bool isWrapper(const CodeFile &file)
{
    constexpr std::array<std::string_view, 25> names{
        "ash",     "bash",    "busybox", "capsh",   "chrt",   "cset",  "dash",
        "doas",    "env",     "flock",   "ionice",  "nice",   "nohup", "numactl",
        "prlimit", "runuser", "setarch", "setpriv", "setsid", "sh",    "stdbuf",
        "su",      "sudo",    "taskset", "timeout"};
    return std::ranges::count(names, Path(file.name).filename().string()) > 0;
}

bool isExecutable(const Path &file)
{
    constexpr fs::perms anyone =
        fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
    std::error_code ignored;
    const fs::file_status status = fs::status(file, ignored);
    return fs::is_regular_file(status) && (status.permissions() & anyone) != fs::perms::none;
}

/// Returns the file that a shell would run for `word`, or an empty path.
Path commandNamed(const std::string &word)
{
    if (word.find('/') != std::string::npos)
        return isExecutable(word) ? Path(word) : Path();
    const char *searchPath = std::getenv("PATH");
    for (const std::string &folder : partsOf(searchPath ? searchPath : "/bin:/usr/bin", ":")) {
        if (isExecutable(Path(folder) / word))
            return Path(folder) / word;
    }
    return {};
}

/// Collects each program that a command line names, and those that its scripts name. A probe in a
/// program that is not run after all does no harm.
class ProgramSearch {
public:
    void addWord(const std::string &word)
    {
        const Path file = commandNamed(word);
        add(file.empty() ? Path(word) : file, word);
    }

    /// `folder` is that of the script, which often finds its program by its own path.
    void addShellText(std::string_view text, const Path &folder)
    {
        std::set<std::string> seen;
        for (const std::string &line : partsOf(text, "\n")) {
            if (trimmed(line).starts_with('#') && !line.starts_with("#!"))
                continue;
            for (const std::string &word : partsOf(line, " \t\r\"'`;&|(){}<>=!")) {
                if (!seen.insert(word).second)
                    continue;
                addWord(word);
                if (const std::size_t slash = word.find('/');
                    slash != std::string::npos && !folder.empty()) {
                    const Path beside = folder / Path(word.substr(slash)).relative_path();
                    add(beside, beside.string());
                }
            }
        }
    }

    /// Returns the programs. Those that are given by a path come before the system's tools.
    std::vector<CodeFile> programs() const
    {
        std::vector<CodeFile> programs = m_programs;
        if (!std::ranges::all_of(programs, isWrapper))
            std::erase_if(programs, isWrapper);
        if (!programs.empty() && isWrapper(m_programs.front()))
            std::stable_partition(programs.begin(), programs.end(), [](const CodeFile &file) {
                return file.name.find('/') != std::string::npos;
            });
        return programs;
    }

private:
    void add(const Path &file, const std::string &name)
    {
        constexpr std::size_t mostFiles = 256;
        constexpr std::size_t mostScriptBytes = std::size_t{1} << 16U;
        // Merely reading some files, such as trace_pipe, waits for data or consumes it.
        if (!isExecutable(file) && !hasExtension(file, ".sh"))
            return;
        const std::string head = headOf(file, 4);
        const bool isProgram = head == "\177ELF";
        // The scripts of the system's own tools name much, and start nothing of the user's.
        const bool isScript =
            (head.starts_with("#!") || hasExtension(file, ".sh")) && (m_depth == 0 || file == name);
        std::error_code ignored;
        if ((!isProgram && !isScript) || m_seen.size() == mostFiles
            || !m_seen.insert(fs::canonical(file, ignored)).second)
            return;
        if (isProgram)
            return m_programs.push_back({file, name});
        ++m_depth;
        addShellText(headOf(file, mostScriptBytes), fs::canonical(file, ignored).parent_path());
        --m_depth;
    }

    std::vector<CodeFile> m_programs;
    std::set<Path> m_seen;
    int m_depth = 0; ///< How many scripts are being read.
};

ProgramFiles filesOfCommand(const std::vector<std::string> &command)
{
    const auto cannotRun = [&](std::errc reason) {
        return Failure(ErrorCode::CannotRun,
                       {command.front(), std::make_error_code(reason).message()});
    };
    if (std::error_code ignored; commandNamed(command.front()).empty())
        throw cannotRun(fs::exists(command.front(), ignored)
                                && command.front().find('/') != std::string::npos
                            ? std::errc::permission_denied
                            : std::errc::no_such_file_or_directory);
    ProgramSearch search;
    for (const std::string &word : command) {
        search.addWord(word);
        if (word.find_first_of(" \t\n;") != std::string::npos) // As after "sh -c".
            search.addShellText(word, {});
    }
    std::vector<CodeFile> programs = search.programs();
    if (programs.empty())
        throw cannotRun(std::errc::executable_format_error);
    std::vector<CodeFile> libraries = librariesOf(programs, command);
    return {std::move(programs), std::move(libraries)};
}

/// Prefers a path that ends in the file's own name to `link`, which is in /proc and always right.
CodeFile mappedFile(const Path &process, const std::string &name, const Path &link)
{
    constexpr std::string_view deleted = " (deleted)";
    if (name.ends_with(deleted))
        return {link, name.substr(0, name.size() - deleted.size())};
    std::error_code ignored;
    const Path inItsRoot = process / "root" / Path(name).relative_path();
    return {fs::equivalent(name, inItsRoot, ignored) ? Path(name)
                : fs::exists(inItsRoot, ignored)     ? inItsRoot
                                                     : link,
            name};
}

ProgramFiles filesOfProcess(std::int32_t pid)
{
    const Path process = "/proc/" + std::to_string(pid);
    std::error_code error;
    const Path program = fs::read_symlink(process / "exe", error);
    if (error) {
        if (std::error_code ignored; !fs::exists(process, ignored))
            error = std::make_error_code(std::errc::no_such_process);
        throw Failure(ErrorCode::CannotAttach, {std::to_string(pid), error.message()});
    }
    ProgramFiles files{{mappedFile(process, program, process / "exe")}, {}};
    std::set<std::string> seen{program};
    std::ifstream maps(process / "maps");
    for (std::string line; std::getline(maps, line);) {
        std::string_view rest = line;
        std::string_view range = takeWord(rest);
        const bool isCode = takeWord(rest).find('x') != std::string_view::npos;
        const std::string name = line.substr(std::min(line.find('/'), line.size()));
        if (!isCode || name.empty() || !seen.insert(name).second)
            continue;
        // The links' names lack the zeros with which addresses are padded here.
        const std::uint64_t start = parseDigits(takeField(range, "-"), 16).value_or(0);
        const std::string link =
            fmt::format("{:x}-{:x}", start, parseDigits(range, 16).value_or(0));
        files.libraries.push_back(mappedFile(process, name, process / "map_files" / link));
    }
    return files;
}

} // namespace

ProgramFiles programFilesOf(const Request &request)
{
    return request.command.empty() ? filesOfProcess(request.pid) : filesOfCommand(request.command);
}

} // namespace cpt::record
