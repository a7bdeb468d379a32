#include "app/session/output_guard.h"

#include "app/config/text_file.h"
#include "app/config/value.h"
#include "decode/common/format.h"
#include "model/core/error_codes.h"
#include "model/platform/destination.h"

namespace cpt {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

constexpr std::size_t kHeadBytes = std::size_t{1} << 16;

/// An earlier picture, report or store may lie in a capture's folder without being part of it.
bool couldBeOurs(const Path &file)
{
    constexpr std::array starts{std::pair(".html"sv, "<"sv), std::pair(".svg"sv, "<"sv),
                                std::pair(".png"sv, "\x89PNG"sv), std::pair(".pdf"sv, "%PDF"sv),
                                std::pair(".cptdb"sv, "SQLite"sv)};
    return std::ranges::any_of(starts, [&](const auto &kind) {
        return file.extension() == kind.first && headOf(file, kind.second.size()) == kind.second;
    });
}

/// Other kinds of output need no test, since they are text that no decoder takes for a capture.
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

/// Raw trace has no reliable signature, so any binary file may be a capture.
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
    File::create(start.path()).appendText(head);
    try {
        findFormat(Input(start.path(), fs::temp_directory_path(), {}), {}, {});
        return true;
    } catch (const Failure &failure) {
        // Any other failure means that it is another tool's capture, or a damaged one.
        return failure.code() != ErrorCode::UnknownFormat;
    }
}

} // namespace

void refuseToOverwrite(const std::vector<Path> &inputs, const Path &output)
{
    std::error_code ignored;
    const Path existing = fs::canonical(output, ignored);
    const bool isOurs = couldBeOurs(existing);

    for (const Path &input : inputs) {
        const Path folder = input.extension() == ".ini" ? fs::absolute(input).parent_path() : input;
        bool overwrites = fs::equivalent(input == "-" ? "/dev/stdin" : input, existing, ignored);
        for (Path above = existing; !isOurs && above.has_relative_path();)
            overwrites |= fs::equivalent(folder, above = above.parent_path(), ignored);
        if (overwrites)
            throw Failure(ErrorCode::OutputIsInput, {output.string()});
    }
}

bool isEarlierOutput(const Path &file, OutputKind kind)
{
    const std::string head = headOf(file, kHeadBytes);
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
    const std::string head = headOf(output, kHeadBytes);
    if (!head.empty() && (isBinary(head) || isConfig(output) || startsCapture(head)))
        throw Failure(ErrorCode::OutputIsPrecious, {output.string()});
}

} // namespace cpt
