#include "model/core/destination.h"

#include "model/core/error_codes.h"
#include "model/core/text.h"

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
            throw Failure(
                ErrorCode::CannotWrite,
                {output.string(),
                 std::make_error_code(std::errc::too_many_symbolic_link_levels).message()});
        // Such a link stands for an open file, and its target is only the name that this once had.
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

void writeOutput(const Path &output, const std::function<void(const Path &draft)> &write)
{
    const Destination destination(output);
    const TemporaryPath draft(destination.isStream ? fs::temp_directory_path()
                                                   : destination.file.parent_path());
    try {
        write(draft.path());
        draft.keepAs(output);
    } catch (const Failure &failure) {
        if (failure.code() != ErrorCode::CannotWrite)
            throw;
        // The temporary name would mean nothing to the user.
        throw Failure(ErrorCode::CannotWrite, {output.string(), failure.arguments().back()});
    }
}

} // namespace cpt
