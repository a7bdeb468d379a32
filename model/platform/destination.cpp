#include "model/platform/destination.h"

#include "model/core/error_codes.h"
#include "model/core/text.h"

#include <fstream>

namespace cpt {
namespace {

namespace fs = std::filesystem;

constexpr int kMostLinks = 40;

} // namespace

Destination::Destination(const Path &output) : file(output)
{
    std::error_code ignored;
    for (int links = 0; fs::is_symlink(file, ignored); ++links) {
        if (links == kMostLinks)
            throw cannotWrite(output,
                              std::make_error_code(std::errc::too_many_symbolic_link_levels));
        // A link in /proc stands for an open file, and its target is only a name the file once had.
        const Path folder = fs::canonical(fs::absolute(file, ignored).parent_path(), ignored);
        if (folder.string().starts_with("/proc/") && folder.filename() == "fd") {
            isStream = true;
            const auto number = parseDigits(file.filename().string());
            if (number && folder == fs::canonical("/proc/self/fd", ignored))
                descriptor = static_cast<int>(*number);
            return;
        }
        file = file.parent_path() / fs::read_symlink(file, ignored);
    }
    isStream = fs::is_other(file, ignored);
}

void writeOutput(const Path &output, const std::function<void(const Path &temporary)> &write)
{
    const Destination destination(output);
    const TemporaryPath temporary(destination.isStream ? fs::temp_directory_path()
                                                       : destination.file.parent_path());
    try {
        write(temporary.path());
        if (destination.isStream)
            temporary.sendTo(destination.file, destination.descriptor);
        else
            temporary.keepAs(destination.file);
    } catch (const Failure &failure) {
        if (failure.code() != ErrorCode::CannotWrite)
            throw;
        // The temporary name would mean nothing to the user.
        throw Failure(ErrorCode::CannotWrite, {output.string(), failure.arguments().back()});
    }
}

void writeFile(const Path &output, std::span<const char> contents)
{
    writeOutput(output,
                [&](const Path &temporary) { File::create(temporary).appendText(contents); });
}

void writeStreamed(const Path &output, const std::function<void(std::ostream &)> &write)
{
    writeOutput(output, [&](const Path &temporary) {
        std::ofstream out;
        out.exceptions(std::ios::failbit | std::ios::badbit);
        try {
            out.open(temporary, std::ios::binary);
            write(out);
            out.close();
        } catch (const std::ios::failure &) {
            throw cannotWrite(output);
        }
    });
}

} // namespace cpt
