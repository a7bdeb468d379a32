#include "decode/ctf/staging_folder.h"

#include "decode/common/bytes.h"
#include "decode/common/confinement.h"
#include "decode/common/input.h"
#include "decode/ctf/reader.h"
#include "model/core/error_codes.h"

namespace cpt::ctf {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kPieceBytes = std::size_t{1} << 20;
constexpr std::size_t kMaxPacketStarts = 1'000'000;

/// Runs a std::filesystem operation that makes `path`.
template <typename Operation>
void make(const Path &path, const Operation &operation)
{
    std::error_code error;
    operation(error);
    if (error)
        throw Failure(ErrorCode::CannotWrite, {path.string(), error.message()});
}

Path temporaryFolder()
{
    Path folder;
    make("$TMPDIR", [&](auto &error) { folder = fs::temp_directory_path(error); });
    return folder;
}

void link(const Path &target, const Path &name)
{
    if (!liesInside(target.parent_path(), target))
        throw Failure(ErrorCode::CannotRead,
                      {target.string(), "it is a link that leads out of the trace's folder"});
    make(name, [&](auto &error) { fs::create_symlink(fs::absolute(target), name, error); });
}

/// Returns where the file's first four bytes recur. Packets start on a multiple of four.
std::vector<std::uint64_t> packetStarts(const File &file, const Cancellation &cancellation)
{
    std::array<std::uint8_t, 4> magic{};
    file.read(0, magic);
    std::vector<std::uint64_t> starts;
    forEachPiece(file, kPieceBytes, {cancellation, {}}, [&](Bytes piece, std::uint64_t offset) {
        for (std::size_t at = 0; at + magic.size() <= piece.size(); at += magic.size()) {
            if (std::ranges::equal(piece.subspan(at, magic.size()), magic))
                starts.push_back(offset + at);
        }
        return starts.size() < kMaxPacketStarts;
    });
    return starts;
}

/// Returns where the packet at `start` may end: one of its header's words is its size in bits.
std::vector<std::uint64_t> possibleEnds(const File &file, std::uint64_t start)
{
    std::array<std::uint8_t, 128> header{};
    file.read(start, header);
    const bool isBigEndian = header[1] == 0xFC;
    std::vector<std::uint64_t> ends;
    for (std::size_t word = 0; word < header.size(); word += 4) {
        const std::uint64_t bits =
            loadNumber<std::uint32_t>(Bytes(header).subspan(word), isBigEndian);
        if (bits > 8 * word && bits % 32 == 0 && start + bits / 8 < file.size())
            ends.push_back(start + bits / 8);
    }
    return ends;
}

void stageStart(const File &from, std::uint64_t bytes, const Path &to,
                const Cancellation &cancellation)
{
    std::error_code ignored;
    fs::remove(to, ignored); // It may be a link to the capture.
    copyStart(from, bytes, to, {cancellation});
}

} // namespace

StagingFolder::StagingFolder(const TraceFiles &trace, const std::string &inputName,
                             const Cancellation &cancellation)
    : m_inputName(inputName),
      m_cancellation(cancellation),
      m_root(temporaryFolder()),
      m_source(trace.metadata.parent_path()),
      m_folder(makeFolder("trace", trace.metadata))
{
    for (const Path &stream : trace.streams) {
        if (stream.filename() != "metadata")
            link(stream, m_folder / stream.filename());
    }
    if (opens(m_folder))
        return;
    const Path trial = makeFolder("trial", trace.metadata);
    if (!opens(trial))
        return;
    for (const Path &stream : trace.streams)
        salvage(stream, trial);
    opens(m_folder);
}

Path StagingFolder::makeFolder(const char *name, const Path &metadata) const
{
    const Path folder = m_root.path() / name;
    make(folder, [&](auto &error) { fs::create_directories(folder, error); });
    make(folder, [&](auto &error) { fs::permissions(m_root.path(), fs::perms::owner_all, error); });
    link(metadata, folder / "metadata");
    return folder;
}

bool StagingFolder::opens(const Path &folder)
{
    Reader reader({folder}, m_inputName, m_cancellation);
    const Reader::Step step = reader.next();
    if (step == Reader::Step::StreamBegins)
        m_host = reader.record().stream->host;
    m_error = step == Reader::Step::Done ? reader.error() : "";
    return m_error.empty();
}

/// If the library refuses `stream`, replaces it with as many of its packets as the library accepts.
void StagingFolder::salvage(const Path &stream, const Path &trial)
{
    const Path staged = m_folder / stream.filename();
    const Path tried = trial / "stream";
    std::error_code ignored;
    fs::remove(tried, ignored);
    link(stream, tried);
    if (opens(trial))
        return;

    const File file = File::open(stream);
    std::vector<std::uint64_t> starts;
    if (startsWithPacket(stream))
        starts = packetStarts(file, m_cancellation);
    const auto accepts = [&](std::uint64_t bytes) {
        stageStart(file, bytes, tried, m_cancellation);
        return opens(trial);
    };
    // Most often only the last packet is damaged.
    const auto refused = starts.empty() || accepts(starts.back())
        ? starts.end()
        : std::partition_point(starts.begin(), starts.end(), accepts);
    std::uint64_t bytes = refused == starts.begin() ? 0 : *std::prev(refused);
    // The packet there may be whole, with the damage just after it.
    std::vector<std::uint64_t> ends = possibleEnds(file, bytes);
    std::erase_if(ends,
                  [&](std::uint64_t end) { return refused != starts.end() && end >= *refused; });
    if (const auto end = std::ranges::find_if(ends, accepts); end != ends.end())
        bytes = *end;
    stageStart(file, bytes, staged, m_cancellation);
    m_cuts.push_back({stream, bytes});
}

} // namespace cpt::ctf
