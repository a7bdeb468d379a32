#pragma once

#include "decode/common/bytes.h"

#include <optional>
#include <vector>

namespace cpt::hwpmc {

/// Types are numbered as in logs with a TSC, except for the two that only older logs have.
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

/// Says how the machine and the release that wrote a log lay out its records.
struct Layout {
    /// Reads the record that starts every log. Returns nothing if `head` does not begin with it.
    static std::optional<Layout> of(Bytes head);

    std::size_t headerBytes() const { return hasTsc ? 16 : 12; }
    /// Returns the number in the first four bytes.
    std::uint32_t word(Bytes bytes) const { return loadNumber<std::uint32_t>(bytes, bigEndian); }

    bool bigEndian = false;
    bool hasTsc = false;       ///< If false, times are in seconds and nanoseconds.
    bool typesFromOne = false; ///< The first three types have since been renumbered.
    unsigned version = 0;      ///< The driver's major version.
    std::uint64_t tscHz = 0;   ///< 0 if unknown.
    std::size_t addressBytes = 8;
};

/// Holds a record whose body has not been read.
struct Frame {
    Type type = Type::Close;
    std::uint64_t ticks = 0; ///< Ticks of the TSC, or nanoseconds.
    std::uint64_t offset = 0;
    std::vector<std::uint8_t> body;
};

/// Cuts a log into frames, in the file's order, and skips anything else.
class FrameReader {
public:
    /// Holds all that is needed to resume between two frames.
    struct Position {
        std::uint64_t offset = 0;
        std::uint64_t latest = 0;
        bool wholeNanoseconds = false;
    };

    enum class Result : std::uint8_t { Read, Damaged, CutShort, End };

    FrameReader(const File &file, const Layout &layout) : m_file(file), m_layout(layout) {}

    /// Reads the next frame. One call skips at most kPieceBytes of damage.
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
