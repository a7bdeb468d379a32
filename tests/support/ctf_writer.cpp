#include "tests/support/ctf_writer.h"

#include <algorithm>
#include <sstream>
#include <utility>

namespace cpt::test {
namespace {

constexpr std::size_t kPacketHeadBytes = 68;
constexpr std::size_t kMostEventBytes = 80; ///< Without counters and free text.
constexpr std::size_t kCommBytes = 16;
constexpr std::uint16_t kExtended = 0xFFFF;

enum Id : std::uint8_t {
    Switch,
    Wakeup,
    Fork,
    Dump,
    IrqEntry,
    IrqExit,
    SoftirqEntry,
    SoftirqExit,
    FirstFurther
};

constexpr const char *kTypes = R"(/* CTF 1.8 */
typealias integer { size = 8; align = 8; encoding = UTF8; } := letter;
typealias integer { size = 16; align = 8; } := u16;
typealias integer { size = 32; align = 8; } := u32;
typealias integer { size = 64; align = 8; } := u64;
typealias integer { size = 32; align = 8; signed = 1; } := s32;
typealias integer { size = 64; align = 8; signed = 1; } := s64;
typealias integer { size = 32; align = 8; base = 16; } := x32;
typealias integer { size = 64; align = 8; base = 16; } := x64;
trace {
    major = 1; minor = 8; byte_order = le;
    packet.header := struct { u32 magic; u32 stream_id; u64 stream_instance_id; };
};
clock { name = monotonic; freq = 1000000000; offset_s = 1700000000; };
typealias integer { size = 32; align = 8; map = clock.monotonic.value; } := time32;
typealias integer { size = 64; align = 8; map = clock.monotonic.value; } := time64;
)";

constexpr const char *kStream = R"(stream {
    id = 0;
    packet.context := struct {
        time64 timestamp_begin; time64 timestamp_end; u64 content_size; u64 packet_size;
        u64 packet_seq_num; u64 events_discarded; u32 cpu_id;
    };
    event.header := struct {
        enum : u16 { compact = 0 ... 65534, extended = 65535 } id;
        variant <id> {
            struct { time32 timestamp; } compact;
            struct { u32 id; time64 timestamp; } extended;
        } v;
    };
)";

/// Returns the type and the name of each field.
std::vector<std::pair<std::string, std::string>> fieldsOf(const CtfWriter::EventType &event)
{
    std::vector<std::pair<std::string, std::string>> fields;
    std::istringstream list(event.fields);
    for (std::string type, name; list >> type && std::getline(list >> std::ws, name, ',');)
        fields.emplace_back(type, name);
    return fields;
}

std::string metadataOf(const CtfWriter::Options &options)
{
    std::string text = kTypes;
    text += R"(env { domain = "kernel"; hostname = ")" + options.host + R"("; kernel_release = ")"
        + options.kernelRelease + "\"; };\n" + kStream;
    if (!options.counters.empty()) {
        text += "    event.context := struct {";
        for (const std::string &counter : options.counters)
            text.append(" u64 _").append(counter).append(";");
        text += " };\n";
    }
    text += "};\n";

    const auto declare = [&](std::size_t id, const std::string &name, const std::string &fields) {
        text += "event { name = \"" + name + "\"; id = " + std::to_string(id)
            + "; stream_id = 0; fields := struct { " + fields + " }; };\n";
    };
    declare(Switch, "sched_switch",
            "letter _prev_comm[16]; s32 _prev_tid; s32 _prev_prio; s64 _prev_state; "
            "letter _next_comm[16]; s32 _next_tid; s32 _next_prio;");
    declare(Wakeup, "sched_wakeup", "letter _comm[16]; s32 _tid; s32 _prio; s32 _target_cpu;");
    declare(Fork, "sched_process_fork", "letter _child_comm[16]; s32 _child_tid;");
    declare(Dump, "lttng_statedump_process_state", "s32 _tid; letter _name[16];");
    declare(IrqEntry, "irq_handler_entry", "s32 _irq; string _name;");
    declare(IrqExit, "irq_handler_exit", "s32 _irq; s32 _ret;");
    declare(SoftirqEntry, options.softirqPrefix + "softirq_entry", "u32 _vec;");
    declare(SoftirqExit, options.softirqPrefix + "softirq_exit", "u32 _vec;");
    std::size_t id = FirstFurther;
    for (const CtfWriter::EventType &event : options.events) {
        std::string fields;
        for (const auto &[type, name] : fieldsOf(event)) {
            const bool isName = type == "comm";
            fields.append(isName ? "letter" : type).append(" _").append(name);
            fields += isName ? "[16]; " : "; ";
        }
        declare(id++, event.name, fields);
    }
    return text;
}

template <typename... Integers>
void put(std::string &bytes, Integers... values)
{
    const auto putOne = [&](auto value) {
        for (std::size_t at = 0; at < sizeof value; ++at)
            bytes += static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * at));
    };
    (putOne(values), ...);
}

void putComm(std::string &bytes, std::string_view name)
{
    name = name.substr(0, kCommBytes - 1);
    bytes.append(name).append(kCommBytes - name.size(), '\0');
}

std::ofstream create(const std::filesystem::path &path)
{
    std::ofstream file(path, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    return file;
}

} // namespace

CtfWriter::CtfWriter(const std::filesystem::path &folder, Options options)
    : m_options(std::move(options)), m_streams(m_options.cpus)
{
    std::filesystem::create_directories(folder);
    create(folder / "metadata") << metadataOf(m_options) << std::flush;
    for (std::size_t cpu = 0; cpu < m_streams.size(); ++cpu)
        m_streams[cpu].file = create(folder / ("channel0_" + std::to_string(cpu)));
}

void CtfWriter::switchThreads(const Moment &at, const Thread &previous, std::int64_t state,
                              const Thread &next)
{
    std::string &bytes = startEvent(at, Switch);
    putComm(bytes, previous.name);
    put(bytes, previous.id, previous.priority, state);
    putComm(bytes, next.name);
    put(bytes, next.id, next.priority);
}

void CtfWriter::wake(const Moment &at, const Thread &thread)
{
    std::string &bytes = startEvent(at, Wakeup);
    putComm(bytes, thread.name);
    put(bytes, thread.id, thread.priority, static_cast<std::int32_t>(at.cpu));
}

void CtfWriter::fork(const Moment &at, const Thread &child)
{
    std::string &bytes = startEvent(at, Fork);
    putComm(bytes, child.name);
    put(bytes, child.id);
}

void CtfWriter::dumpState(const Moment &at, const Thread &thread)
{
    std::string &bytes = startEvent(at, Dump);
    put(bytes, thread.id);
    putComm(bytes, thread.name);
}

void CtfWriter::enterIrq(const Moment &at, std::int32_t irq, std::string_view name)
{
    std::string &bytes = startEvent(at, IrqEntry, name.size());
    put(bytes, irq);
    bytes.append(name).push_back('\0');
}

void CtfWriter::exitIrq(const Moment &at, std::int32_t irq)
{
    put(startEvent(at, IrqExit), irq, std::int32_t{1});
}

void CtfWriter::enterSoftirq(const Moment &at, std::int32_t vector)
{
    put(startEvent(at, SoftirqEntry), vector);
}

void CtfWriter::exitSoftirq(const Moment &at, std::int32_t vector)
{
    put(startEvent(at, SoftirqExit), vector);
}

void CtfWriter::write(const Moment &at, std::string_view event, std::initializer_list<Value> values)
{
    const auto index = static_cast<std::size_t>(
        std::ranges::find(m_options.events, event, &EventType::name) - m_options.events.begin());
    const auto fields = fieldsOf(m_options.events.at(index));
    std::string &bytes = startEvent(at, static_cast<std::uint16_t>(FirstFurther + index));
    std::size_t field = 0;
    for (const Value &value : values) {
        const std::string &type = fields.at(field++).first;
        if (type == "comm")
            putComm(bytes, std::get<std::string_view>(value));
        else if (type.ends_with("32"))
            put(bytes, static_cast<std::int32_t>(std::get<std::int64_t>(value)));
        else
            put(bytes, std::get<std::int64_t>(value));
    }
}

void CtfWriter::discardEvents(const Moment &at)
{
    ++m_streams.at(at.cpu).discarded;
    closePacket(at.cpu, at.ns);
}

void CtfWriter::discardPacket(const Moment &at)
{
    Stream &stream = m_streams.at(at.cpu);
    closePacket(at.cpu, stream.latest);
    ++stream.sequence;
    stream.begin = stream.latest = at.ns;
}

void CtfWriter::finish()
{
    for (std::size_t cpu = 0; cpu < m_streams.size(); ++cpu) {
        closePacket(cpu, m_streams[cpu].latest);
        m_streams[cpu].file.close();
    }
}

std::string &CtfWriter::startEvent(const Moment &at, std::uint16_t id, std::size_t textBytes)
{
    Stream &stream = m_streams.at(at.cpu);
    if (stream.sequence == 0 && stream.events.empty())
        stream.begin = stream.latest = at.ns;
    const std::size_t mostBytes = kMostEventBytes + textBytes + 8 * m_options.counters.size();
    if (kPacketHeadBytes + stream.events.size() + mostBytes > m_options.packetBytes)
        closePacket(at.cpu, at.ns);

    if ((at.ns - std::exchange(stream.latest, at.ns)) >> 32U == 0)
        put(stream.events, id, static_cast<std::uint32_t>(at.ns));
    else
        put(stream.events, kExtended, std::uint32_t{id}, at.ns);
    for (std::size_t counter = 0; counter < m_options.counters.size(); ++counter)
        put(stream.events, counter < at.totals.size() ? at.totals[counter] : 0);
    return stream.events;
}

void CtfWriter::closePacket(std::size_t cpu, std::uint64_t end)
{
    Stream &stream = m_streams[cpu];
    std::string packet;
    put(packet, std::uint32_t{0xC1FC1FC1}, std::uint32_t{0}, std::uint64_t{cpu}, stream.begin, end,
        std::uint64_t{8 * (kPacketHeadBytes + stream.events.size())},
        std::uint64_t{8 * m_options.packetBytes}, stream.sequence++, stream.discarded,
        static_cast<std::uint32_t>(cpu));
    packet.append(stream.events).resize(m_options.packetBytes);
    stream.file << packet;
    stream.events.clear();
    stream.begin = stream.latest = end;
}

} // namespace cpt::test
