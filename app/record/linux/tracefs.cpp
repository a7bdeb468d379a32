#include "app/record/linux/tracefs.h"

#include "model/core/text.h"

#include <array>
#include <cstring>
#include <fstream>
#include <sstream>

namespace cpt::record {
namespace {

using Scope = Tracepoint::Scope;

struct Wanted {
    std::string_view name;
    RecordKind kind;
    Scope scope;
    std::string_view numbers;
    std::string_view texts;
};

constexpr std::string_view kWakeFields = "pid prio target_cpu common_flags";
constexpr std::size_t kEssential = 2; ///< Without the first two, the rest say nothing.

/// The calls come from raw_syscalls, since each event of a thread costs time at each of its
/// switches.
constexpr std::array kWanted{
    Wanted{"sched:sched_switch", RecordKind::Switch, Scope::Cpus,
           "prev_pid prev_prio prev_state next_pid next_prio", "prev_comm next_comm"},
    Wanted{"sched:sched_waking", RecordKind::Wake, Scope::Cpus, kWakeFields, "comm"},
    Wanted{"sched:sched_wakeup_new", RecordKind::Wake, Scope::Cpus, kWakeFields, "comm"},
    Wanted{"sched:sched_pi_setprio", RecordKind::Boost, Scope::Cpus, "pid oldprio newprio", "comm"},
    Wanted{"timer:hrtimer_start", RecordKind::Timer, Scope::Threads,
           "hrtimer function expires softexpires common_flags mode"},
    Wanted{"raw_syscalls:sys_enter", RecordKind::CallEntry, Scope::Threads,
           "id args[0] args[1] args[2] args[3] args[4] args[5]"},
    Wanted{"raw_syscalls:sys_exit", RecordKind::CallReturn, Scope::Threads, "id ret"},
    Wanted{"signal:signal_generate", RecordKind::Signal, Scope::Attached, "pid sig result"},
    Wanted{"irq:irq_handler_entry", RecordKind::Interrupt, Scope::System, "irq", "name"},
    Wanted{"irq:irq_handler_exit", RecordKind::Interrupt, Scope::System, "irq ret"},
    Wanted{"irq:softirq_entry", RecordKind::Interrupt, Scope::System, "vec"},
    Wanted{"irq:softirq_exit", RecordKind::Interrupt, Scope::System, "vec"},
};

/// These interrupts of x86 have no handler of the usual kind.
constexpr std::array kX86Vectors{"local_timer", "reschedule", "call_function",
                                 "call_function_single"};

template <typename Unsigned>
std::uint64_t widened(const std::uint8_t *bytes, bool isSigned)
{
    Unsigned number = 0;
    std::memcpy(&number, bytes, sizeof number);
    const auto withSign = static_cast<std::make_signed_t<Unsigned>>(number);
    return isSigned ? static_cast<std::uint64_t>(withSign) : number;
}

std::uint64_t numberIn(Bytes raw, const TraceField &field)
{
    if (field.offset + field.size > raw.size())
        return 0;
    const std::uint8_t *bytes = raw.data() + field.offset;
    switch (field.size) {
    case sizeof(std::uint64_t):
        return widened<std::uint64_t>(bytes, field.isSigned);
    case sizeof(std::uint32_t):
        return widened<std::uint32_t>(bytes, field.isSigned);
    case sizeof(std::uint16_t):
        return widened<std::uint16_t>(bytes, field.isSigned);
    default:
        return field.size == 1 ? *bytes : 0;
    }
}

Bytes textIn(Bytes raw, TraceField field)
{
    if (field.isIndirect) {
        const auto place = static_cast<std::uint32_t>(numberIn(raw, field));
        field = {place & 0xFFFFU, place >> 16U};
    }
    if (field.offset + field.size > raw.size())
        return {};
    const Bytes text = raw.subspan(field.offset, field.size);
    return {text.begin(), std::ranges::find(text, 0)};
}

/// Takes "name:number;".
std::size_t takeSetting(std::string_view &line)
{
    takeField(line, ":");
    return static_cast<std::uint16_t>(parseDigits(takeField(line, ";")).value_or(0));
}

/// Reads "field:TYPE NAME[COUNT]; offset:N; size:N; signed:N;".
void readField(std::string_view line, TraceFormat &format)
{
    const std::string_view declaration = takeField(line, ";");
    TraceField field{takeSetting(line), takeSetting(line), takeSetting(line) != 0,
                     declaration.starts_with("field:__data_loc")};
    std::string_view rest = declaration.substr(declaration.rfind(' ') + 1);
    const std::string name(takeField(rest, "["));
    format.fields[name] = field;
    const auto count = static_cast<std::uint8_t>(parseDigits(takeField(rest, "]")).value_or(0));
    if (count == 0 || declaration.starts_with("field:char"))
        return;
    field.size /= count;
    for (int index = 0; index < count; ++index, field.offset += field.size)
        format.fields[name + '[' + std::to_string(index) + ']'] = field;
}

/// Reads each `{ NUMBER, "NAME" }`.
void readSymbols(std::string_view line, TraceFormat &format)
{
    for (takeField(line, "{"); !line.empty(); takeField(line, "{")) {
        std::string_view pair = takeField(line, "}");
        const auto number = parseInteger(trimmed(takeField(pair, ",")));
        takeField(pair, "\"");
        if (number)
            format.symbols[static_cast<std::uint64_t>(*number)] = takeField(pair, "\"");
    }
}

std::optional<Path> tracefsMount()
{
    std::ifstream mounts("/proc/self/mounts");
    for (std::string text; std::getline(mounts, text);) {
        std::string_view line = text;
        takeWord(line);
        const std::string_view folder = takeWord(line);
        if (takeWord(line) == "tracefs")
            return Path(folder);
    }
    return std::nullopt;
}

/// Leaves errno set if the file cannot be opened.
TraceFormat formatOf(const Path &mount, std::string_view event)
{
    const std::string_view system = takeField(event, ":");
    const std::ifstream file(mount / "events" / system / event / "format");
    std::ostringstream text;
    if (file)
        text << file.rdbuf();
    return TraceFormat(text.str());
}

std::optional<Tracepoint> tracepointOf(const Wanted &wanted, const TraceFormat &format)
{
    const auto findAll = [&](std::string_view names, std::vector<TraceField> &fields) {
        while (!names.empty()) {
            const std::string_view name = takeWord(names);
            if (const auto field = format.fields.find(name); field != format.fields.end())
                fields.push_back(field->second);
            else if (name != "mode") // Linux 4.16 added it.
                return false;
        }
        return true;
    };
    const auto thread = format.fields.find("common_pid");
    if (!format.id || thread == format.fields.end())
        return std::nullopt;
    Tracepoint found{std::string(wanted.name), wanted.kind, wanted.scope, *format.id,
                     thread->second};
    if (!findAll(wanted.numbers, found.numbers) || !findAll(wanted.texts, found.texts))
        return std::nullopt;
    return found;
}

} // namespace

TraceFormat::TraceFormat(std::string_view text)
{
    while (!text.empty()) {
        const std::string_view line = trimmed(takeField(text, "\n"));
        if (line.starts_with("ID: "))
            id = parseDigits(line.substr(line.find(' ') + 1));
        else if (line.starts_with("field:"))
            readField(line, *this);
        else if (line.starts_with("print fmt:"))
            readSymbols(line, *this);
    }
}

void Tracepoint::read(Bytes raw, Record &record) const
{
    record.kind = kind;
    record.kernelTid = static_cast<std::uint32_t>(numberIn(raw, thread));
    for (const TraceField &field : numbers)
        record.values.push_back(numberIn(raw, field));
    for (const TraceField &field : texts) {
        if (&field != &texts.front())
            record.text += '\0';
        const Bytes text = textIn(raw, field);
        record.text.append(reinterpret_cast<const char *>(text.data()), text.size());
    }
}

Tracefs::Tracefs(bool isAttached, bool wholeSystem)
{
    const std::optional<Path> mount = tracefsMount();
    if (!mount) {
        whyUnusable = "tracefs: " + std::generic_category().message(ENOENT);
        return;
    }
    for (const Wanted &wanted : kWanted) {
        if ((wanted.scope == Scope::Attached && !isAttached)
            || (wanted.scope == Scope::System && !wholeSystem))
            continue;
        errno = EOPNOTSUPP;
        const TraceFormat format = formatOf(*mount, wanted.name);
        if (std::optional<Tracepoint> found = tracepointOf(wanted, format)) {
            tracepoints.push_back(std::move(*found));
        } else if (tracepoints.size() < kEssential) {
            const int error = errno;
            whyUnusable = mount->string() + ": " + std::generic_category().message(error);
            return;
        } else {
            missing.emplace_back(wanted.name);
        }
        if (wanted.kind == RecordKind::Switch)
            stateLetters = format.symbols;
    }
    if (!wholeSystem)
        return;
    for (const char *vector : kX86Vectors) {
        for (const char *end : {"_entry", "_exit"}) {
            const std::string name = std::string("irq_vectors:") + vector + end;
            if (auto found = tracepointOf({name, RecordKind::Interrupt, Scope::System, "vector"},
                                          formatOf(*mount, name)))
                tracepoints.push_back(std::move(*found));
        }
    }
}

void nameKernelFunctions(std::map<std::uint64_t, std::string> &functions)
{
    std::size_t left = functions.size();
    std::ifstream symbols("/proc/kallsyms");
    for (std::string text; left > 0 && std::getline(symbols, text);) {
        std::string_view line = text;
        const std::uint64_t address = parseDigits(takeWord(line), 16).value_or(0);
        auto function = functions.find(address);
        if (function == functions.end())
            function = functions.find(address | 1U); // A pointer to Thumb code is odd.
        if (address == 0 || function == functions.end() || !function->second.empty())
            continue;
        takeWord(line);
        std::string_view name = takeWord(line);
        function->second = takeField(name, "."); // Compilers add suffixes such as ".llvm.123".
        --left;
    }
}

} // namespace cpt::record
