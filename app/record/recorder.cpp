#include "app/record/recorder.h"

#include "app/record/script_writer.h"
#include "app/record/spool.h"
#include "app/record/watch.h"
#include "model/core/error_codes.h"

#include <cstdlib>
#include <sstream>

namespace cpt::record {
namespace {

namespace fs = std::filesystem;

/// The files that the command line may name: its words, what follows their "=", the program and
/// its standard input.
std::vector<Path> namedFiles(const std::vector<std::string> &command)
{
    std::vector<Path> files(command.begin(), command.end());
    files.emplace_back("/dev/stdin");
    for (const std::string &word : command) {
        if (const std::size_t sign = word.find('='); sign != std::string::npos)
            files.emplace_back(word.substr(sign + 1));
    }
    const char *searchPath = std::getenv("PATH");
    std::istringstream folders(searchPath ? searchPath : "/bin:/usr/bin");
    for (std::string folder; std::getline(folders, folder, ':');)
        files.push_back(Path(folder) / command.front());
    return files;
}

void checkOutput(const Request &request)
{
    std::error_code ignored;
    const fs::file_status status = fs::status(request.output, ignored);
    // Renaming would replace a device or a pipe, rather than write to it.
    if (!request.output.has_filename() || (fs::exists(status) && !fs::is_regular_file(status))) {
        const auto reason =
            fs::is_directory(status) ? std::errc::is_a_directory : std::errc::invalid_argument;
        throw Failure(ErrorCode::CannotWrite,
                      {request.output.string(), std::make_error_code(reason).message()});
    }
    for (const Path &file : namedFiles(request.command)) {
        if (fs::equivalent(file, request.output, ignored))
            throw Failure(ErrorCode::OutputIsInput, {request.output.string()});
    }
}

Summary recordThrough(const Request &request, const TemporaryPath &raw, const TemporaryPath &text)
{
    const RequestedEvents wishes = wishesOf(request.events, request.sampled);

    // Naming code takes long enough for the kernel's buffers to overflow, so it waits for the end.
    Spool spool(raw.path());
    const WatchResult watched = watchCommand(request.command, wishes, request.forcesPtrace,
                                             [&spool](const Record &record) { spool.add(record); });
    ScriptWriter writer(File::create(text.path()), request, watched);
    spool.replay([&writer](const Record &record) { writer.add(record); });
    Summary summary = writer.finish();
    text.keepAs(request.output);
    return summary;
}

} // namespace

Summary recordCommand(const Request &request)
{
    if (request.command.empty())
        throw Failure(ErrorCode::CannotRun,
                      {"", std::make_error_code(std::errc::invalid_argument).message()});
    checkOutput(request);
    const TemporaryPath raw(request.output.parent_path());
    const TemporaryPath text(request.output.parent_path());
    try {
        return recordThrough(request, raw, text);
    } catch (const Failure &failure) {
        if (failure.code() != ErrorCode::CannotWrite)
            throw;
        // The temporary name would mean nothing to the user.
        throw Failure(ErrorCode::CannotWrite,
                      {request.output.string(), failure.arguments().back()});
    }
}

} // namespace cpt::record
