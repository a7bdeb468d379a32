#include "app/record/recorder.h"

#include "app/record/script_writer.h"
#include "app/record/watch.h"
#include "model/core/error_codes.h"
#include "model/platform/destination.h"

#include <cstdlib>
#include <sstream>

namespace cpt::record {
namespace {

namespace fs = std::filesystem;

/// Returns the files that the command line may name: its words, what follows their "=", the program
/// and its standard input.
std::vector<Path> namedFiles(const std::vector<std::string> &command)
{
    if (command.empty())
        return {};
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
    std::vector<Path> inputs = namedFiles(request.command);
    if (request.pid != 0)
        inputs.push_back(Path("/proc") / std::to_string(request.pid) / "exe");
    for (const Path &file : inputs) {
        if (fs::equivalent(file, request.output, ignored))
            throw Failure(ErrorCode::OutputIsInput, {request.output.string()});
    }
}

/// Keeps the records beside the output, so that a disk that cannot take it fails early.
std::unique_ptr<StoredRecords> watchBesideOutput(const Request &request,
                                                 const RequestedEvents &requested)
{
    const Destination destination(request.output);
    try {
        return watchProgram(request, requested,
                            destination.isStream ? fs::temp_directory_path()
                                                 : destination.file.parent_path());
    } catch (const Failure &failure) {
        if (failure.code() != ErrorCode::CannotWrite)
            throw;
        throw Failure(ErrorCode::CannotWrite,
                      {request.output.string(), failure.arguments().back()});
    }
}

} // namespace

Summary recordCommand(const Request &request)
{
    checkOutput(request);
    const RequestedEvents requested = eventsNamed(request.events, request.sampled);
    // Sorting records and making text would take the program's CPU, so they are done at the end.
    const std::unique_ptr<StoredRecords> recording = watchBesideOutput(request, requested);

    Summary summary;
    writeOutput(request.output, [&](const Path &temporary) {
        ScriptWriter writer(File::create(temporary), request, recording->result());
        recording->replay([&writer](const Record &record) { writer.add(record); });
        summary = writer.finish();
    });
    return summary;
}

} // namespace cpt::record
