#include "decode/ports/guess.h"

#include <set>

namespace cpt::ports {
namespace {

/// Arm's STM has 128 masters for software, and this one for its hardware events.
constexpr std::int64_t kHardwareMaster = 128;
constexpr std::size_t kFewestNumbers = 3;
constexpr std::size_t kManyNumbers = 16;
constexpr std::uint64_t kLargestSmallNumber = 0xFFFFFF;

bool looksLikeText(std::span<const PortPacket> sample)
{
    constexpr char escape = 0x1B;
    std::string text;
    std::size_t zeros = 0;
    for (const PortPacket &packet : sample)
        packet.forEachByte([&](std::uint8_t byte) {
            zeros += byte == 0 ? 1 : 0;
            if (byte != 0)
                text += static_cast<char>(byte);
        });
    const auto countOf = [&](auto matches) {
        return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), matches));
    };
    const std::size_t controls = countOf([](char letter) {
        return letter >= 0 && letter < ' ' && letter != '\n' && letter != '\r' && letter != '\t'
            && letter != escape;
    });
    const std::size_t letters =
        countOf([](char letter) { return toLower(letter) >= 'a' && toLower(letter) <= 'z'; });

    // Stray bytes grow by one when they are made printable, and whole characters do not.
    std::string wide = text;
    std::erase_if(wide, [](char letter) { return static_cast<std::uint8_t>(letter) < 0x80; });
    const bool isUtf8 = printable(wide).size() <= wide.size() + 6;
    const bool hasWords = text.find_first_of(" \n") != std::string::npos
        && (letters + wide.size()) * 4 >= text.size();
    // A target that prints through 32-bit stores pads each letter with three zeros.
    return controls == 0 && isUtf8 && hasWords && zeros <= 3 * text.size()
        && std::set(text.begin(), text.end()).size() >= 3;
}

/// Returns whether each packet is a whole message, and all packets have the same width.
bool looksLikeNumbers(std::span<const PortPacket> sample)
{
    const bool hasMessages =
        std::any_of(sample.begin(), sample.end(), std::mem_fn(&PortPacket::endsMessage));
    std::size_t numbers = 0;
    std::set<std::uint8_t> widths;
    std::set<std::uint64_t> values;
    for (std::size_t at = 0; at < sample.size(); ++at) {
        if (!sample[at].isData())
            continue;
        if (hasMessages && at > 0 && !sample[at - 1].endsMessage())
            return false;
        widths.insert(sample[at].traits.bits);
        values.insert(sample[at].value);
        ++numbers;
    }
    // A level that never changes, or a few large numbers, are more likely tags.
    return widths.size() == 1 && values.size() > 1
        && (numbers >= kManyNumbers
            || (numbers >= kFewestNumbers && *values.rbegin() <= kLargestSmallNumber));
}

} // namespace

PortKind guessKind(const StimulusPort &address, std::span<const PortPacket> sample,
                   const Symbols &symbols)
{
    if (!address.channel)
        return PortKind::Raw; // These packets may be of any port.
    if (address.master == kHardwareMaster)
        return PortKind::Events;
    if (fitCallLayout(sample, symbols).convincing)
        return PortKind::Functions;
    if (looksLikeText(sample))
        return PortKind::Text;
    return looksLikeNumbers(sample) ? PortKind::Value : PortKind::Raw;
}

} // namespace cpt::ports
