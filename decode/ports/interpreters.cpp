#include "decode/ports/interpreters.h"

#include <map>
#include <utility>

namespace cpt::ports {
namespace {

ChannelId channelBelow(const InterpreterSetup &setup, ChannelKind kind)
{
    Channel channel = setup.context.names.catalog().channels[setup.raw];
    channel.kind = kind;
    channel.parent = setup.raw;
    return setup.context.names.channel(std::move(channel),
                                       "meaning of " + std::to_string(indexOf(setup.raw)));
}

/// Splits text at line feeds, or at the ends of messages if the sample has no line feed.
class TextLines final : public Interpreter {
public:
    explicit TextLines(const InterpreterSetup &setup)
        : m_context(setup.context), m_channel(channelBelow(setup, ChannelKind::Log))
    {
        for (const PortPacket &packet : setup.sample)
            packet.forEachByte([&](std::uint8_t byte) { m_hasLineFeeds |= byte == '\n'; });
    }

    void add(const PortPacket &packet) override
    {
        packet.forEachByte([&](std::uint8_t byte) {
            if (m_line.empty())
                m_first = packet;
            addLetter(static_cast<char>(byte));
        });
        if (packet.endsMessage() && !m_hasLineFeeds)
            breakOff();
    }

    void breakOff() override
    {
        if (!trimmed(m_line).empty())
            m_context.events.add(m_first.meaning(m_channel, m_context.texts.addText(m_line)));
        m_line.clear();
        m_inEscape = false;
    }

private:
    static constexpr std::size_t kLongestLine = 1024;

    void addLetter(char letter)
    {
        constexpr char escape = 0x1B;
        if (letter == '\n' || m_line.size() >= kLongestLine)
            breakOff();
        // A terminal's colour codes end in a letter.
        if (m_inEscape || letter == escape)
            m_inEscape = toLower(letter) < 'a' || toLower(letter) > 'z';
        else if (letter != '\0' && letter != '\r' && letter != '\n')
            m_line += letter == '\t' ? ' ' : letter;
    }

    DecodeContext &m_context;
    ChannelId m_channel;
    bool m_hasLineFeeds = false;
    bool m_inEscape = false;
    std::string m_line;
    PortPacket m_first;
};

/// Logs calls. A malformed message, such as a cut one at the start, is left to the packet table.
class FunctionCalls final : public Interpreter {
public:
    explicit FunctionCalls(const InterpreterSetup &setup)
        : m_context(setup.context),
          m_symbols(setup.symbols),
          m_channel(channelBelow(setup, ChannelKind::Log)),
          m_layout(fitCallLayout(setup.sample, setup.symbols).layout),
          m_hasMessages(std::any_of(setup.sample.begin(), setup.sample.end(),
                                    std::mem_fn(&PortPacket::endsMessage)))
    {
        if (!m_hasMessages)
            m_layout = {.addressBytes = 4}; // The ITM has no messages, and 32-bit cores.
    }

    void add(const PortPacket &packet) override
    {
        if (m_message.empty())
            m_first = packet;
        if (m_message.size() <= m_layout.size())
            packet.forEachByte([&](std::uint8_t byte) { m_message.push_back(byte); });
        if (m_hasMessages ? !packet.endsMessage() : m_message.size() < m_layout.size())
            return;
        if (const auto call = m_layout.read(m_message))
            m_context.events.add(m_first.meaning(m_channel, textOf(*call)));
        m_message.clear();
    }

    void breakOff() override { m_message.clear(); }

private:
    std::int64_t textOf(CallLayout::Call call)
    {
        constexpr std::size_t mostRemembered = 65'536;
        if (m_texts.size() == mostRemembered)
            m_texts.clear();
        const auto [text, isNew] = m_texts.try_emplace({call.address, call.caller});
        if (isNew)
            text->second = m_context.texts.addText(m_symbols.describe(call.address) + " \u2190 "
                                                   + m_symbols.describe(call.caller));
        return text->second;
    }

    DecodeContext &m_context;
    const Symbols &m_symbols;
    ChannelId m_channel;
    CallLayout m_layout;
    bool m_hasMessages;
    std::vector<std::uint8_t> m_message;
    PortPacket m_first;
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::int64_t> m_texts;
};

class Values final : public Interpreter {
public:
    explicit Values(const InterpreterSetup &setup)
        : m_events(setup.context.events),
          m_channel(channelBelow(setup, ChannelKind::Value)),
          m_signed(setup.option.isSigned)
    {
    }

    void add(const PortPacket &packet) override
    {
        if (!packet.isData())
            return;
        const unsigned spare = m_signed ? 64U - packet.traits.bits : 0;
        m_events.add(
            packet.meaning(m_channel, static_cast<std::int64_t>(packet.value << spare) >> spare));
    }

private:
    EventSink &m_events;
    ChannelId m_channel;
    bool m_signed;
};

/// Gives a free-running counter a lane of running totals. A core's counter also gives readings.
class CounterReadings final : public Interpreter {
public:
    explicit CounterReadings(const InterpreterSetup &setup)
        : m_events(setup.context.events), m_channel(channelBelow(setup, ChannelKind::Counter))
    {
        const auto first = std::find_if(setup.sample.begin(), setup.sample.end(),
                                        std::mem_fn(&PortPacket::isData));
        const unsigned bits =
            setup.option.bits.value_or(first != setup.sample.end() ? first->traits.bits : 64);
        m_mask = ~std::uint64_t{0} >> (64 - bits);
        if (setup.core.empty() || setup.option.name.empty())
            return;
        m_core = setup.context.names.core(setup.core);
        m_counter = setup.context.addCounter({setup.option.name, bits});
    }

    void add(const PortPacket &packet) override
    {
        if (!packet.isData())
            return;
        const std::optional<std::uint64_t> before = std::exchange(m_reading, packet.value);
        m_total = before ? m_total + ((packet.value - *before) & m_mask) : 0;
        m_events.add(packet.meaning(m_channel, static_cast<std::int64_t>(m_total)));
        if (m_counter == CounterId::None || packet.traits.undated)
            return;
        Readings readings{.taken = maskOf(indexOf(m_counter))};
        readings.values[indexOf(m_counter)] = packet.value;
        m_events.add({.time = packet.time, .core = m_core}, readings);
    }

    void breakOff() override { m_reading.reset(); }

private:
    EventSink &m_events;
    ChannelId m_channel;
    CoreId m_core = CoreId::None;
    CounterId m_counter = CounterId::None;
    std::uint64_t m_mask = 0;
    std::optional<std::uint64_t> m_reading;
    std::uint64_t m_total = 0;
};

/// Marks hardware events. A marked packet holds one event's number, and a plain packet has a bit
/// for each event. The channel number selects a bank of as many events as a packet can name.
class HardwareEvents final : public Interpreter {
public:
    explicit HardwareEvents(const InterpreterSetup &setup)
        : m_context(setup.context), m_raw(setup.raw)
    {
    }

    void add(const PortPacket &packet) override
    {
        constexpr std::uint64_t numbersInABank = 256;
        const auto bank = static_cast<std::uint64_t>(
            m_context.names.catalog().channels[m_raw].port.channel.value_or(0));
        if (packet.isData() && packet.traits.marked)
            return mark(packet, bank * numbersInABank + packet.value % numbersInABank);
        for (std::uint64_t bits = packet.isData() ? packet.value : 0; bits != 0; bits &= bits - 1)
            mark(packet, bank * packet.traits.bits + static_cast<unsigned>(std::countr_zero(bits)));
    }

private:
    void mark(const PortPacket &packet, std::uint64_t number)
    {
        const auto [channel, isNew] = m_channels.try_emplace(number);
        if (isNew) {
            const Channel raw = m_context.names.catalog().channels[m_raw];
            channel->second =
                m_context.names.channel({raw.name + " / event " + std::to_string(number),
                                         ChannelKind::Mark, raw.port, m_raw});
        }
        EventHead event = packet.meaning(channel->second, 0);
        event.point.bits = 0;
        m_context.events.add(event);
    }

    DecodeContext &m_context;
    ChannelId m_raw;
    std::map<std::uint64_t, ChannelId> m_channels;
};

} // namespace

std::unique_ptr<Interpreter> makeInterpreter(const InterpreterSetup &setup)
{
    switch (setup.option.kind) {
    case PortKind::Text:
        return std::make_unique<TextLines>(setup);
    case PortKind::Functions:
        return std::make_unique<FunctionCalls>(setup);
    case PortKind::Value:
        return std::make_unique<Values>(setup);
    case PortKind::Counter:
        return std::make_unique<CounterReadings>(setup);
    case PortKind::Events:
        return std::make_unique<HardwareEvents>(setup);
    default:
        return nullptr;
    }
}

} // namespace cpt::ports
