#include "app/record/recorder.h"

#include "app/record/script_writer.h"
#include "app/record/spool.h"
#include "app/record/watch.h"
#include "model/core/error_codes.h"
#include "model/platform/destination.h"

#include <cassert>
#include <cstdlib>
#include <sstream>

namespace cpt::record {
namespace {

namespace fs = std::filesystem;

/// Returns the files that the command line may name: its words, what follows their "=", the program
/// and its standard input.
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
    // A recording goes only to a plain file.
    if (!request.output.has_filename() || (fs::exists(status) && !fs::is_regular_file(status))) {
        const auto reason =
            fs::is_directory(status) ? std::errc::is_a_directory : std::errc::invalid_argument;
        throw cannotWrite(request.output, std::make_error_code(reason));
    }
    for (const Path &file : namedFiles(request.command)) {
        if (fs::equivalent(file, request.output, ignored))
            throw Failure(ErrorCode::OutputIsInput, {request.output.string()});
    }
}

} // namespace

Summary recordCommand(const Request &request)
{
    assert(!request.command.empty());
    checkOutput(request);
    const RequestedEvents requested = eventsNamed(request.events, request.sampled);

    Summary summary;
    writeOutput(request.output, [&](const Path &temporary) {
        // Naming code is slow enough to overflow the kernel's buffers, so it is done at the end.
        Spool spool(temporary.parent_path());
        const WatchResult watched =
            watchCommand(request.command, requested, request.forcesPtrace,
                         [&spool](const Record &record) { spool.add(record); });
        ScriptWriter writer(File::create(temporary), request, watched);
        spool.replay([&writer](const Record &record) { writer.add(record); });
        summary = writer.finish();
    });
    return summary;
}

} // namespace cpt::record
