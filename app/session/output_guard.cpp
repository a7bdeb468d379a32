#include "app/session/output_guard.h"

#include "app/config/text_file.h"
#include "app/config/value.h"
#include "app/session/paths.h"
#include "decode/common/format.h"
#include "model/core/destination.h"
#include "model/core/error_codes.h"

#include <fstream>

namespace cpt {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

/// Empty unless it is a plain file that can be read.
std::string headOf(const Path &file)
{
    if (std::error_code ignored; !fs::is_regular_file(file, ignored))
        return {};
    std::string head(std::size_t{1} << 16, '\0');
    std::ifstream in(file, std::ios::binary);
    head.resize(static_cast<std::size_t>(in.read(head.data(), std::ssize(head)).gcount()));
    return head;
}

bool hasExtension(const Path &file, std::string_view extension)
{
    return equalsIgnoringCase(file.extension().string(), extension);
}

/// The kinds that are left out are text, and no decoder takes them for its own.
bool startsAsItsExtensionSays(const Path &file, std::string_view head)
{
    constexpr std::size_t applicationIdAt = 68;
    if (head.starts_with("SQLite format 3") && head.size() > applicationIdAt) {
        const bool isStore = head.substr(applicationIdAt).starts_with("CPTD");
        return hasExtension(file, isStore ? ".cptdb" : ".sqlite");
    }
    constexpr std::array starts{std::pair(".png"sv, "\x89PNG"sv), std::pair(".pdf"sv, "%PDF"sv),
                                std::pair(".btf"sv, "#version 2.3.0\n#creator Counterpoint"sv)};
    return std::ranges::any_of(starts, [&](const auto &kind) {
        return hasExtension(file, kind.first) && head.starts_with(kind.second);
    });
}

/// Raw trace has no sure signs, so any such file may be a capture.
bool isBinary(std::string_view head)
{
    return std::ranges::any_of(head, [](unsigned char byte) {
        return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r';
    });
}

bool isConfig(const Path &file)
{
    if (hasExtension(file, ".toml") || hasExtension(file, ".callisto"))
        return true;
    try {
        const config::Value top = config::parseToml(config::TextFile(file).text(), file);
        return !std::get<config::Value::Members>(top.content).empty();
    } catch (const Failure &) {
        return false;
    }
}

/// Only the start is tried, since the search for the agent's ring would read all of a large export.
bool startsCapture(std::string_view head)
{
    const TemporaryPath start(fs::temp_directory_path());
    File::create(start.path())
        .append({reinterpret_cast<const std::uint8_t *>(head.data()), head.size()});
    try {
        findFormat(Input(start.path(), fs::temp_directory_path(), {}), {}, {});
        return true;
    } catch (const Failure &failure) {
        return failure.code()
            != ErrorCode::UnknownFormat; // or else it is another tool's, or damaged
    }
}

} // namespace

bool isEarlierOutput(const Path &file, OutputKind kind)
{
    const std::string head = headOf(file);
    if (kind == OutputKind::Junit)
        return head.starts_with('<') && head.find("<testsuite") != std::string::npos;
    if (kind == OutputKind::Recording)
        return head.starts_with("# counterpoint record ");
    return startsAsItsExtensionSays(file, head);
}

void guardOutput(const std::vector<Path> &inputs, const Path &output, OutputKind kind)
{
    refuseToOverwrite(inputs, output);
    if (Destination(output).isStream || isEarlierOutput(output, kind))
        return;
    const std::string head = headOf(output);
    if (!head.empty() && (isBinary(head) || isConfig(output) || startsCapture(head)))
        throw Failure(ErrorCode::OutputIsPrecious, {output.string()});
}

} // namespace cpt
