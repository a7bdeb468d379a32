#pragma once

#include "decode/common/bytes.h"

#include <optional>
#include <vector>

namespace cpt::hwpmc {

/// As logs with a TSC number them, but for the two that only older logs have.
enum class Type : std::uint8_t {
    MappingChange,
    Close,
    Drop,
    Initialize,
    PcSample,
    Allocate,
    Attach,
    Detach,
    Switch,
    Exec,
    Exit,
    Fork,
    SystemExit,
    UserData,
    MapIn,
    MapOut,
    CallChain,
    AllocateNamed,
    ThreadCreate,
    ThreadExit,
    ProcessCreate
};

/// How the machine and the release that wrote a log lay out its records.
struct Layout {
    /// From the record that starts every log. Nothing if `head` does not begin with that.
    static std::optional<Layout> of(Bytes head);

    std::size_t headerBytes() const { return hasTsc ? 16 : 12; }
    /// The first four of `bytes`.
    std::uint32_t word(Bytes bytes) const { return loadNumber<std::uint32_t>(bytes, bigEndian); }

    bool bigEndian = false;
    bool hasTsc = false;       ///< otherwise times are in seconds and nanoseconds
    bool typesFromOne = false; ///< the first three types have since been renumbered
    unsigned version = 0;      ///< the driver's major version
    std::uint64_t tscHz = 0;   ///< 0 if unknown
    std::size_t addressBytes = 8;
};

/// A record whose body has not been read.
struct Frame {
    Type type = Type::Close;
    std::uint64_t ticks = 0; ///< of the TSC, or nanoseconds
    std::uint64_t offset = 0;
    std::vector<std::uint8_t> body;
};

/// Cuts a log into frames, in the file's order, and skips what is none.
class FrameReader {
public:
    /// All that is needed to go on from between two frames.
    struct Position {
        std::uint64_t offset = 0;
        std::uint64_t latest = 0;
        bool wholeNanoseconds = false;
    };

    enum class Result : std::uint8_t { Read, Damaged, CutShort, End };

    FrameReader(const File &file, const Layout &layout) : m_file(file), m_layout(layout) {}

    /// Skips at most a piece of damage at a time.
    Result next(Frame &frame);

    const Position &position() const { return m_position; }
    void seek(const Position &position);

private:
    Bytes ahead();
    std::size_t lengthAt(Bytes bytes) const;
    void skipDamage();
    std::uint64_t nanosecondsOf(std::uint32_t seconds, std::uint32_t nanoseconds);

    const File &m_file;
    Layout m_layout;
    Position m_position;
    std::vector<std::uint8_t> m_buffer;
    std::uint64_t m_bufferOffset = 0;
};

} // namespace cpt::hwpmc
