#include "tests/support/trace_dat_writer.h"

namespace cpt::test {
namespace {

using namespace std::string_literals;

constexpr unsigned kPrint = 5;
constexpr unsigned kSwitch = 300;
constexpr unsigned kWakeup = 301;
constexpr unsigned kIrqEntry = 302;
constexpr unsigned kIrqExit = 303;
constexpr unsigned kSample = 304;

constexpr unsigned kDeltaBits = 27;
constexpr std::uint64_t kMostDelta = (1U << kDeltaBits) - 1;
constexpr unsigned kTimeExtend = 30;
constexpr std::size_t kMostShortBytes = 112;
constexpr std::size_t kNameBytes = 16;

struct Field {
    std::string declaration;
    std::size_t size;
};

std::string describe(const std::vector<Field> &fields, std::size_t offset)
{
    std::string text;
    for (const Field &field : fields) {
        text += "\tfield:" + field.declaration + ";\toffset:" + std::to_string(offset)
            + ";\tsize:" + std::to_string(field.size) + ";\tsigned:1;\n";
        offset += field.size;
    }
    return text;
}

std::string formatOf(const std::string &name, unsigned id, const std::vector<Field> &fields,
                     const std::string &print)
{
    const std::vector<Field> common{{"unsigned short common_type", 2},
                                    {"unsigned char common_flags", 1},
                                    {"unsigned char common_preempt_count", 1},
                                    {"int common_pid", 4}};
    return "name: " + name + "\nID: " + std::to_string(id) + "\nformat:\n" + describe(common, 0)
        + "\n" + describe(fields, 8) + "\nprint fmt: " + print + "\n";
}

std::string switchFormat(const TraceDatTarget &target)
{
    const std::string bit = "(" + std::to_string(target.preemptedBit / 2) + " << 1)";
    const std::string state = "REC->prev_state & (" + bit + " - 1)";
    return formatOf("sched_switch", kSwitch,
                    {{"char prev_comm[16]", kNameBytes},
                     {"pid_t prev_pid", 4},
                     {"int prev_prio", 4},
                     {"long prev_state", target.longBytes},
                     {"char next_comm[16]", kNameBytes},
                     {"pid_t next_pid", 4},
                     {"int next_prio", 4}},
                    R"("prev_comm=%s prev_pid=%d prev_prio=%d prev_state=%s%s ==> next_comm=%s )"
                    R"(next_pid=%d next_prio=%d", REC->prev_comm, REC->prev_pid, REC->prev_prio, ()"
                        + state + ") ? __print_flags(" + state
                        + R"(, "|", { 1, "S" }, { 2, "D" }) : "R", REC->prev_state & )" + bit
                        + R"( ? "+" : "", REC->next_comm, REC->next_pid, REC->next_prio)");
}

void padTo(std::string &bytes, std::size_t unit)
{
    bytes.resize((bytes.size() + unit - 1) / unit * unit);
}

} // namespace

TraceDatWriter::TraceDatWriter(std::filesystem::path path, TraceDatTarget target)
    : m_path(std::move(path)),
      m_target(std::move(target)),
      m_streams(std::size_t{m_target.cpus} * (m_target.hasInstance ? 2 : 1))
{
    for (std::size_t index = 0; index < m_streams.size(); ++index) {
        Stream &stream = m_streams[index];
        stream.path = m_path.string() + ".cpu" + std::to_string(index);
        stream.pages.exceptions(std::ios::failbit | std::ios::badbit);
        stream.pages.open(stream.path, std::ios::binary);
    }
}

void TraceDatWriter::switchTasks(std::uint64_t time, unsigned cpu, const Task &previous,
                                 unsigned state, const Task &next)
{
    m_streams.at(cpu).running = previous.id;
    begin(kSwitch, cpu);
    putTask(previous);
    put(m_event, state, m_target.longBytes);
    putTask(next);
    commit(time, cpu);
    m_streams[cpu].running = next.id;
}

void TraceDatWriter::wake(std::uint64_t time, unsigned cpu, const Task &task, bool success)
{
    begin(kWakeup, cpu);
    putTask(task);
    put(m_event, success ? 1 : 0, 4);
    put(m_event, cpu, 4);
    commit(time, cpu);
}

void TraceDatWriter::enterIrq(std::uint64_t time, unsigned cpu, unsigned irq, std::string_view name)
{
    begin(kIrqEntry, cpu);
    put(m_event, irq, 4);
    put(m_event, (name.size() + 1) << 16U | (m_event.size() + 4), 4);
    m_event.append(name) += '\0';
    commit(time, cpu);
}

void TraceDatWriter::sample(std::uint64_t time, unsigned cpu, std::int16_t level,
                            std::string_view label)
{
    begin(kSample, cpu);
    put(m_event, static_cast<std::uint16_t>(level), 2);
    put(m_event, 1, 4);
    put(m_event, 2, 4);
    put(m_event, (label.size() + 1) << 16U | (m_event.size() + 4), 4);
    m_event.append(label) += '\0';
    commit(time, cpu);
}

void TraceDatWriter::exitIrq(std::uint64_t time, unsigned cpu, unsigned irq)
{
    begin(kIrqExit, cpu);
    put(m_event, irq, 4);
    put(m_event, 1, 4);
    commit(time, cpu);
}

void TraceDatWriter::marker(std::uint64_t time, unsigned cpu, std::string_view text)
{
    begin(kPrint, cpu);
    put(m_event, 0, m_target.longBytes);
    m_event.append(text) += "\n\0"s;
    commit(time, cpu);
}

void TraceDatWriter::dropEvents(unsigned cpu)
{
    Stream &stream = m_streams.at(m_firstStream + cpu);
    flush(stream);
    stream.missedEvents = true;
}

void TraceDatWriter::put(std::string &to, std::uint64_t value, std::size_t bytes) const
{
    for (std::size_t at = 0; at < bytes; ++at)
        to += static_cast<char>(value >> 8 * (m_target.bigEndian ? bytes - 1 - at : at));
}

void TraceDatWriter::putSized(std::string &to, std::string_view text, std::size_t sizeBytes) const
{
    put(to, text.size(), sizeBytes);
    to += text;
}

void TraceDatWriter::putTask(const Task &task)
{
    const std::string_view name = task.name.substr(0, kNameBytes - 1);
    m_event.append(name).append(kNameBytes - name.size(), '\0');
    put(m_event, static_cast<std::uint32_t>(task.id), 4);
    put(m_event, static_cast<std::uint32_t>(task.priority), 4);
}

/// The header consists of bit fields, whose order follows the byte order.
void TraceDatWriter::putEventHeader(std::string &to, std::uint64_t type, std::uint64_t delta) const
{
    put(to, m_target.bigEndian ? type << kDeltaBits | delta : delta << 5U | type, 4);
}

void TraceDatWriter::begin(unsigned type, unsigned cpu)
{
    m_event.clear();
    put(m_event, type, 2);
    put(m_event, 0, 2);
    put(m_event, static_cast<std::uint32_t>(m_streams.at(cpu).running), 4);
}

void TraceDatWriter::commit(std::uint64_t time, unsigned cpu)
{
    constexpr std::size_t mostOverhead = 32; // Page header, time extension and two words.
    Stream &stream = m_streams.at(m_firstStream + cpu);
    padTo(m_event, 4);
    if (stream.events.size() + m_event.size() + mostOverhead > kPageBytes)
        flush(stream);
    if (stream.events.empty())
        stream.pageTime = stream.time = time;

    std::uint64_t delta = time - stream.time;
    stream.time = time;
    if (delta > kMostDelta) {
        putEventHeader(stream.events, kTimeExtend, delta & kMostDelta);
        put(stream.events, delta >> kDeltaBits, 4);
        delta = 0;
    }
    const bool isShort = m_event.size() <= kMostShortBytes;
    putEventHeader(stream.events, isShort ? m_event.size() / 4 : 0, delta);
    if (!isShort)
        put(stream.events, m_event.size() + 4, 4);
    stream.events += m_event;
}

void TraceDatWriter::flush(Stream &stream) const
{
    if (stream.events.empty())
        return;
    std::string page;
    put(page, stream.pageTime, 8);
    put(page, stream.events.size() | (stream.missedEvents ? 1U << 31U : 0), m_target.longBytes);
    page += stream.events;
    page.resize(kPageBytes);
    stream.pages << page;
    stream.bytes += kPageBytes;
    stream.events.clear();
    stream.missedEvents = false;
}

std::string TraceDatWriter::description() const
{
    const std::size_t word = m_target.longBytes;
    std::string text = "\x17\x08\x44tracing6\0"s;
    put(text, m_target.bigEndian ? 1 : 0, 1);
    put(text, word, 1);
    put(text, kPageBytes, 4);
    putSized(text += "header_page\0"s,
             describe({{" u64 timestamp", 8}, {" local_t commit", word}}, 0)
                 + describe({{" int overwrite", 1}}, 8)
                 + describe({{" char data", kPageBytes - 8 - word}}, 8 + word),
             8);
    putSized(text += "header_event\0"s, "# compressed entry header\n", 8);

    put(text, 1, 4); // The number of ftrace's own events.
    putSized(text,
             formatOf("print", kPrint, {{"unsigned long ip", word}, {"char buf[]", 0}},
                      R"("%ps: %s", (void *)REC->ip, REC->buf)"),
             8);

    put(text, 2, 4); // The number of subsystems.
    put(text += "sched\0"s, 2, 4);
    putSized(text, switchFormat(m_target), 8);
    putSized(text,
             formatOf("sched_wakeup", kWakeup,
                      {{"char comm[16]", kNameBytes},
                       {"pid_t pid", 4},
                       {"int prio", 4},
                       {"int success", 4},
                       {"int target_cpu", 4}},
                      R"("comm=%s pid=%d prio=%d success=%d target_cpu=%03d", REC->comm, )"
                      "REC->pid, REC->prio, REC->success, REC->target_cpu"),
             8);
    put(text += "irq\0"s, 3, 4);
    putSized(text,
             formatOf("sample", kSample,
                      {{"short level", 2}, {"int pair[2]", 8}, {"__data_loc char[] label", 4}},
                      R"("level=%d", REC->level)"),
             8);
    putSized(text,
             formatOf("irq_handler_entry", kIrqEntry,
                      {{"int irq", 4}, {"__data_loc char[] name", 4}},
                      R"("irq=%d name=%s", REC->irq, __get_str(name))"),
             8);
    putSized(text,
             formatOf("irq_handler_exit", kIrqExit, {{"int irq", 4}, {"int ret", 4}},
                      R"("irq=%d ret=%s", REC->irq, REC->ret ? "handled" : "unhandled")"),
             8);

    text.append(4 + 4 + 8, '\0'); // No symbols, printk formats or command lines.
    put(text, m_target.cpus, 4);
    return text;
}

/// Returns the table of where a buffer's streams lie, from `offset` on, and advances `offset`.
std::string TraceDatWriter::tableOf(std::size_t firstStream, std::uint64_t &offset) const
{
    std::string table = "flyrecord\0"s;
    for (std::size_t cpu = 0; cpu < m_target.cpus; ++cpu) {
        put(table, offset, 8);
        put(table, m_streams[firstStream + cpu].bytes, 8);
        offset += m_streams[firstStream + cpu].bytes;
    }
    putSized(table, "[" + m_target.clock + "]\n", 8);
    return table;
}

void TraceDatWriter::finish()
{
    constexpr unsigned bufferOption = 3;
    constexpr unsigned clockOption = 4;
    for (Stream &stream : m_streams) {
        flush(stream);
        stream.pages.close();
    }

    std::string head = description() + "options  \0"s;
    const std::size_t tableRoom = 256 + 16 * std::size_t{m_target.cpus};
    const std::size_t instanceTable = head.size() + tableRoom;
    const std::size_t dataStart =
        (instanceTable + tableRoom) / kPageBytes * kPageBytes + kPageBytes;
    put(head, clockOption, 2);
    put(head, 0, 4);
    if (m_target.hasInstance) {
        std::string option;
        put(option, instanceTable, 8);
        put(head, bufferOption, 2);
        putSized(head, option + "second\0"s, 4);
    }
    put(head, 0, 2);
    std::uint64_t offset = dataStart;
    head += tableOf(0, offset);
    head.resize(instanceTable);
    if (m_target.hasInstance)
        head += tableOf(m_target.cpus, offset);
    head.resize(dataStart);

    std::ofstream file(m_path, std::ios::binary);
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file << head;
    for (const Stream &stream : m_streams) {
        if (stream.bytes > 0)
            file << std::ifstream(stream.path, std::ios::binary).rdbuf();
        std::filesystem::remove(stream.path);
    }
    file.close();
}

} // namespace cpt::test
