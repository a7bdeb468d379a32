#include "decode/ctf/layout.h"

#include "model/core/text.h"

#include <algorithm>
#include <fstream>

namespace cpt::ctf {
namespace {

namespace fs = std::filesystem;
using namespace std::string_view_literals;

constexpr std::size_t kHeadBytes = 4096;
constexpr int kMaxDepth = 8;
constexpr std::size_t kMaxFolders = 4096;

// Magic numbers come in either byte order.
constexpr std::array kPacketSigns{"\xC1\x1F\xFC\xC1"sv, "\xC1\xFC\x1F\xC1"sv};
constexpr std::array kMetadataSigns{"\x57\x1D\xD1\x75"sv, "\x75\xD1\x1D\x57"sv, "/* CTF 1."sv};
constexpr std::array kForeignSigns{"\177ELF"sv,  "SQLite f"sv, "%PDF"sv,
                                   "\x89PNG"sv,  "PK\3\4"sv,   "\x1F\x8B\x08"sv,
                                   "\3757zXZ"sv, "BZh9"sv,     "\x28\xB5\x2F\xFD"sv};

/// Returns the file's start, which is empty unless it is a plain file that can be read.
std::string headOf(const Path &path)
{
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored))
        return {};
    std::string head(kHeadBytes, '\0');
    std::ifstream file(path, std::ios::binary);
    head.resize(static_cast<std::size_t>(file.read(head.data(), std::ssize(head)).gcount()));
    return head;
}

bool isUnreadable(const Path &path)
{
    std::error_code error;
    if (!fs::is_directory(path, error))
        return fs::is_regular_file(path, error) && !std::ifstream(path);
    const fs::directory_iterator entries(path, error);
    return static_cast<bool>(error);
}

bool startsWithAny(std::string_view head, std::span<const std::string_view> signs)
{
    return std::ranges::any_of(signs,
                               [&](std::string_view sign) { return head.starts_with(sign); });
}

bool isMetadata(const Path &path)
{
    const std::string head = headOf(path);
    return startsWithAny(head, kMetadataSigns)
        || (path.filename() == "metadata"
            && (head.find("typealias") != std::string::npos || isVersion2(path)));
}

bool couldBeStream(const Path &path)
{
    const std::string head = headOf(path);
    const auto isBinary = [](unsigned char byte) {
        return byte < '\t' || (byte > '\r' && byte < ' ');
    };
    return std::ranges::any_of(head, isBinary) && !startsWithAny(head, kForeignSigns)
        && !isMetadata(path);
}

/// Returns the entries of `folder`, except hidden files.
std::vector<Path> entriesOf(const Path &folder)
{
    std::vector<Path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error), end;
         !error && entry != end; entry.increment(error)) {
        if (const Path name = entry->path().filename(); !name.string().starts_with('.'))
            entries.push_back(folder / name);
    }
    std::ranges::sort(entries);
    return entries;
}

/// Returns "channel0" for "channel0_3".
std::string channelOf(const Path &stream)
{
    const std::string name = stream.filename().string();
    const std::size_t cut = name.rfind('_');
    const bool isNumbered = cut != std::string::npos && parseDigits(name.substr(cut + 1));
    return isNumbered ? name.substr(0, cut) : name;
}

TraceFiles traceOf(const Path &metadata)
{
    TraceFiles trace{metadata, entriesOf(metadata.parent_path())};
    std::ranges::copy_if(trace.streams, std::back_inserter(trace.unreadable), [](const Path &path) {
        return path.filename() != "index" && isUnreadable(path); // LTTng's index has no events.
    });
    std::erase_if(trace.streams, [](const Path &path) { return !couldBeStream(path); });

    // A stream whose start is damaged is still known by its name.
    std::vector<std::string> channels;
    for (const Path &path : trace.streams) {
        if (startsWithPacket(path))
            channels.push_back(channelOf(path));
    }
    trace.hasPackets = !channels.empty();
    std::erase_if(trace.streams, [&](const Path &path) {
        return trace.hasPackets && std::ranges::count(channels, channelOf(path)) == 0;
    });
    return trace;
}

std::vector<TraceFiles> tracesBelow(const Path &root)
{
    std::vector<TraceFiles> traces;
    std::vector<Path> unreadable; // Each may be, or hold, a further trace.
    std::vector<std::pair<Path, int>> folders{{root, 0}};
    for (std::size_t next = 0; next < folders.size(); ++next) {
        const auto [folder, depth] = folders[next];
        if (isMetadata(folder / "metadata")) {
            if (TraceFiles trace = traceOf(folder / "metadata");
                depth == 0 || !trace.streams.empty() || !trace.unreadable.empty())
                traces.push_back(std::move(trace));
            continue;
        }
        std::ranges::copy_if(std::array{folder, folder / "metadata"},
                             std::back_inserter(unreadable), isUnreadable);
        for (const Path &entry : entriesOf(folder)) {
            std::error_code ignored;
            if (depth < kMaxDepth && folders.size() < kMaxFolders
                && fs::is_directory(fs::symlink_status(entry, ignored)))
                folders.emplace_back(entry, depth + 1);
        }
    }
    std::ranges::sort(traces, {}, &TraceFiles::metadata);
    if (!traces.empty())
        std::ranges::copy(unreadable, std::back_inserter(traces.front().unreadable));
    return traces;
}

} // namespace

std::vector<TraceFiles> findTraces(const Path &path)
{
    std::error_code ignored;
    if (fs::is_directory(path, ignored))
        return tracesBelow(path);
    if (isMetadata(path))
        return {traceOf(path)};

    const Path metadata = path.parent_path() / "metadata";
    if (!isMetadata(metadata) || !couldBeStream(path))
        return {};
    TraceFiles trace = traceOf(metadata);
    if (!trace.hasPackets)
        trace.streams = {path};
    else if (!startsWithPacket(path))
        return {};
    return {trace};
}

bool startsWithPacket(const Path &path)
{
    return startsWithAny(headOf(path), kPacketSigns);
}

bool isVersion2(const Path &metadata)
{
    const std::string head = headOf(metadata);
    return head.find('\x1E') != std::string::npos && head.find("\"preamble\"") != std::string::npos;
}

std::vector<Path> filesOf(const Path &path)
{
    std::vector<Path> files;
    for (const TraceFiles &trace : findTraces(path)) {
        files.push_back(trace.metadata);
        files.insert(files.end(), trace.streams.begin(), trace.streams.end());
    }
    return files;
}

} // namespace cpt::ctf
