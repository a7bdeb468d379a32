#include "tests/support/itm_model.h"

#include <bit>
#include <stdexcept>

namespace cpt::sim {
namespace {

constexpr unsigned ports = 32;
constexpr unsigned exceptionHeader = 0x0C;
constexpr unsigned overflowHeader = 0x70;
constexpr unsigned longTimestampHeader = 0xC0;
constexpr unsigned mostTicksInAHeader = 6;
constexpr unsigned continues = 0x80;

} // namespace

void ItmModel::store(unsigned port, unsigned bits, std::uint64_t value)
{
    if (port >= ports || (bits != 8 && bits != 16 && bits != 32))
        throw std::invalid_argument("The ITM has 32 ports, for stores of 8, 16 or 32 bits");
    putSourcePacket(port << 3, bits / 8, value);
}

void ItmModel::exception(unsigned number, ExceptionAction action)
{
    putSourcePacket(exceptionHeader, 2, static_cast<unsigned>(action) << 12 | number);
}

void ItmModel::timestamp(std::uint32_t ticks)
{
    if (ticks <= mostTicksInAHeader)
        return put(ticks << 4);
    put(longTimestampHeader);
    for (; ticks >= continues; ticks >>= 7)
        put(ticks | continues);
    put(ticks);
}

void ItmModel::overflow()
{
    put(overflowHeader);
}

void ItmModel::synchronise()
{
    m_bytes.insert(m_bytes.end(), {0, 0, 0, 0, 0, 0x80});
}

/// The header's lowest bits are 1, 2 or 3 for one, two or four bytes, which go lowest first.
void ItmModel::putSourcePacket(unsigned header, unsigned bytes, std::uint64_t value)
{
    put(header | static_cast<unsigned>(std::bit_width(bytes)));
    for (unsigned byte = 0; byte < bytes; ++byte)
        put(value >> (8 * byte));
}

} // namespace cpt::sim
