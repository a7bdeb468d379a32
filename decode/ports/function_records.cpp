#include "decode/ports/function_records.h"

namespace cpt::ports {
namespace {

constexpr std::size_t kEntryHeaderBytes = 8;
constexpr std::uint64_t kFunctionEntryType = 1; // TRACE_FN.

constexpr std::array<CallLayout, 5> kLayouts{{{0, 8, false},
                                              {0, 8, true},
                                              {kEntryHeaderBytes, 8, false},
                                              {kEntryHeaderBytes, 4, false},
                                              {0, 4, false}}};

std::uint64_t littleEndian(Bytes bytes)
{
    std::uint64_t value = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at)
        value |= std::uint64_t{bytes[at]} << (8 * at);
    return value;
}

bool looksLikeCode(std::uint64_t address, const CallLayout &layout, const Symbols &symbols)
{
    constexpr std::uint64_t lowestKernelAddress32 = 0x8000'0000;
    if (symbols.functionAt(address))
        return true;
    // Without a header or symbols, two 32-bit addresses cannot be told from any 64-bit number.
    if (layout.addressBytes == 4)
        return layout.headerBytes > 0 && address >= lowestKernelAddress32;
    // Small negative numbers have the kernel's top bits too, but no other bit clear.
    return address >> 48U == 0xFFFF && ~address > 0xFF'FFFF;
}

std::vector<std::vector<std::uint8_t>> messagesIn(std::span<const PortPacket> sample)
{
    std::vector<std::vector<std::uint8_t>> messages(1);
    for (const PortPacket &packet : sample) {
        packet.forEachByte([&](std::uint8_t byte) { messages.back().push_back(byte); });
        if (packet.endsMessage() && !messages.back().empty())
            messages.emplace_back();
    }
    messages.pop_back();
    return messages;
}

} // namespace

std::optional<CallLayout::Call> CallLayout::read(Bytes message) const
{
    if (message.size() != size()
        || (headerBytes > 0 && littleEndian(message.first(2)) != kFunctionEntryType))
        return std::nullopt;
    const auto addressAt = [&](std::size_t offset) {
        const std::uint64_t value = littleEndian(message.subspan(offset, addressBytes));
        return highWordFirst ? std::rotl(value, 32) : value;
    };
    return Call{addressAt(headerBytes), addressAt(headerBytes + addressBytes)};
}

CallFit fitCallLayout(std::span<const PortPacket> sample, const Symbols &symbols)
{
    const auto messages = messagesIn(sample);
    CallFit best;
    std::pair<std::size_t, std::size_t> bestScore; // Plausible, then merely readable, calls.
    for (const CallLayout &layout : kLayouts) {
        std::pair<std::size_t, std::size_t> score;
        for (const auto &message : messages) {
            if (const auto call = layout.read(message)) {
                score.first += looksLikeCode(call->address, layout, symbols)
                        && looksLikeCode(call->caller, layout, symbols)
                    ? 1U
                    : 0U;
                ++score.second;
            }
        }
        if (score > bestScore) {
            bestScore = score;
            best = {layout, score.first >= 2 && 4 * score.first >= 3 * (messages.size() - 1)};
        }
    }
    return best;
}

} // namespace cpt::ports
