#include "decode/hwpmc/record.h"

#include <algorithm>
#include <array>

namespace cpt::hwpmc {
namespace {

/// From this version on, an exec says where the program and the run-time linker were put.
constexpr unsigned kVersionWithBias = 10;
constexpr std::uint32_t kUserMode = 1;
constexpr std::uint32_t kMultipart = 2;
constexpr std::uint32_t kMaxPid = 99'999;
/// This is months of cycles. A larger count is damage, or a negative number.
constexpr std::uint64_t kMaxCount = std::uint64_t{1} << 56U;

/// Reads a record's body. Past its end all values are 0.
class Body {
public:
    Body(Bytes bytes, const Layout &layout) : m_rest(bytes), m_layout(layout) {}

    Bytes take(std::size_t count)
    {
        static constexpr std::array<std::uint8_t, 8> zeros{};
        m_overran |= count > m_rest.size();
        const Bytes taken = m_overran ? Bytes(zeros) : m_rest.first(count);
        m_rest = m_rest.subspan(m_overran ? m_rest.size() : count);
        return taken;
    }

    std::uint32_t word() { return m_layout.word(take(4)); }

    /// The low word comes first on every machine.
    std::uint64_t wide()
    {
        const std::uint64_t low = word();
        return std::uint64_t{word()} << 32U | low;
    }

    std::uint64_t address() { return m_layout.addressBytes == 8 ? wide() : word(); }

    /// A string is always last, and what follows its end is stale.
    std::string text() const { return {m_rest.begin(), std::ranges::find(m_rest, 0)}; }

    std::string fileName() const
    {
        const std::string path = text();
        return path.substr(path.rfind('/') + 1);
    }

    Bytes rest() const { return m_rest; }
    bool overran() const { return m_overran; }

private:
    Bytes m_rest;
    const Layout &m_layout;
    bool m_overran = false;
};

/// AMD's instruction-based samples put registers before the chain, and four pairs of a type and a
/// length before the registers.
void skipOtherParts(Body &body, const Layout &layout)
{
    constexpr std::uint8_t chainPart = 1;
    const Bytes parts = body.take(8);
    for (std::size_t at = 0; at < parts.size() && parts[at] > chainPart; at += 2)
        body.take(parts[at + 1] * layout.addressBytes);
}

void readCallChain(Body &body, const Layout &layout, Record &record)
{
    record.pid = body.word();
    if (layout.hasTsc)
        record.tid = body.word();
    record.pmc = body.word();
    const std::uint32_t flags = body.word();
    record.inUserMode = (flags & kUserMode) != 0;
    if (layout.hasTsc && (flags & kMultipart) != 0)
        skipOtherParts(body, layout);
    record.chain.reserve(body.rest().size() / layout.addressBytes);
    while (body.rest().size() >= layout.addressBytes) {
        const std::uint64_t address = body.address();
        if (address == 0)
            break;
        record.chain.push_back(address);
    }
}

void readAllocation(Body &body, const Layout &layout, Record &record)
{
    record.pmc = body.word();
    record.event = body.word();
    body.take(layout.hasTsc ? 8 : 4); // Flags, and padding.
    const bool isNamed = record.type == Type::AllocateNamed;
    // The kernel writes a period before the name, though its header file declares none there.
    const Bytes rest = body.rest();
    if (isNamed ? rest.size() > 8 && layout.word(rest.subspan(4)) == 0 && rest[8] != 0
                : rest.size() >= 8)
        record.value = layout.hasTsc ? body.wide() : 0;
    if (isNamed)
        record.name = body.text();
}

void readCount(Body &body, const Layout &layout, Record &record)
{
    if (!layout.hasTsc) {
        record.pmc = body.word();
        record.value = body.wide();
        record.pid = body.word();
    } else if (record.type == Type::Switch) {
        record.value = body.wide();
        record.pmc = body.word();
        record.pid = body.word();
        record.tid = body.word();
    } else {
        record.pmc = body.word();
        record.pid = body.word();
        record.value = body.wide();
    }
}

void readExec(Body &body, const Layout &layout, Record &record)
{
    record.pid = body.word();
    if (layout.hasTsc && layout.version >= kVersionWithBias) {
        record.pmc = body.word();
        record.start = body.address();
        record.bias = body.address();
    } else {
        body.take(4 + layout.addressBytes); // The PMC and the entry point, in either order.
    }
    record.name = body.fileName();
}

void readMapping(Body &body, const Layout &layout, Record &record)
{
    constexpr unsigned largestPageShift = 16;
    record.pid = body.word();
    if (const unsigned shift = layout.hasTsc ? body.take(4).front() : 0U; shift <= largestPageShift)
        record.pageShift = std::max(record.pageShift, shift);
    record.start = body.address();
    if (record.type == Type::MapIn)
        record.name = body.fileName();
    else
        record.end = body.address();
}

void readBody(Body &body, const Layout &layout, Record &record)
{
    switch (record.type) {
    case Type::CallChain:
        return readCallChain(body, layout, record);
    case Type::Allocate:
    case Type::AllocateNamed:
        return readAllocation(body, layout, record);
    case Type::Switch:
    case Type::Exit:
        return readCount(body, layout, record);
    case Type::Exec:
        return readExec(body, layout, record);
    case Type::MapIn:
    case Type::MapOut:
        return readMapping(body, layout, record);
    case Type::PcSample:
        record.pid = body.word();
        record.chain.push_back(body.address());
        record.pmc = body.word();
        record.inUserMode = body.word() != 0;
        return;
    case Type::Attach:
        record.pmc = body.word();
        record.pid = body.word();
        record.name = body.fileName();
        return;
    case Type::Fork:
        record.parent = body.word();
        record.pid = body.word();
        return;
    case Type::SystemExit:
        record.pid = body.word();
        return;
    case Type::UserData:
        record.value = body.word();
        return;
    case Type::ThreadCreate:
        record.tid = body.word();
        record.pid = body.word();
        body.take(8); // Flags, and padding.
        record.name = body.text();
        return;
    case Type::ProcessCreate:
        record.pid = body.word();
        body.take(4); // Flags.
        record.name = body.text();
        return;
    default:
        return;
    }
}

/// Returns whether a path starts at `start` and reaches into the last word.
bool endsInPath(Bytes body, std::size_t start)
{
    if (start >= body.size())
        return false;
    const Bytes rest = body.subspan(start);
    const auto end = std::ranges::find_if(rest, [](std::uint8_t each) { return each < ' '; });
    return rest.front() >= '/' && rest.front() <= 'z' && end != rest.end() && *end == 0
        && rest.end() - end <= 4;
}

} // namespace

std::optional<Record> recordOf(const Frame &frame, const Layout &layout)
{
    Record record{.type = frame.type};
    Body body(frame.body, layout);
    readBody(body, layout, record);
    if (body.overran() || record.value > kMaxCount
        || (record.pid > kMaxPid && record.pid != kKernel))
        return std::nullopt;
    return record;
}

std::optional<std::size_t> addressBytesIn(const Frame &frame, const Layout &layout)
{
    const auto narrowIf = [](bool narrow) -> std::size_t { return narrow ? 4 : 8; };
    const std::size_t size = frame.body.size();
    const std::size_t pidBytes = layout.hasTsc ? 8 : 4;
    switch (frame.type) {
    case Type::MapIn:
        return narrowIf(endsInPath(frame.body, pidBytes + 4));
    case Type::MapOut:
        return narrowIf(size == pidBytes + 8);
    case Type::Exec:
        return narrowIf(endsInPath(frame.body, layout.version >= kVersionWithBias ? 16 : 12));
    case Type::PcSample:
        return narrowIf(size == 16);
    case Type::CallChain:
        return (size + pidBytes) % 8 != 0 ? std::optional(narrowIf(true)) : std::nullopt;
    default:
        return std::nullopt;
    }
}

} // namespace cpt::hwpmc
