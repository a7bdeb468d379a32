#include "decode/helper/tracedat/event_formats.h"

#include "decode/common/bytes.h"
#include "decode/linux/payload.h"
#include "decode/linux/tracepoints.h"

namespace cpt::tracedat {
namespace {

using Kind = kernel::Tracepoint;

/// Every event starts with a 16-bit type, two bytes of flags and a 32-bit thread id.
constexpr std::size_t kCommonBytes = 8;

/// Returns the payload as the kernel would print it.
std::string printed(tep_handle *events, tep_record &raw)
{
    trace_seq text{};
    trace_seq_init(&text);
    tep_print_event(events, &text, &raw, "%s", TEP_PRINT_INFO);
    std::string result(text.buffer, text.len);
    trace_seq_destroy(&text);
    return result;
}

std::string onOneLine(std::string text)
{
    std::ranges::replace(text, '\n', ' ');
    return text;
}

Record::Task writer(tep_handle *events, std::int32_t id)
{
    Record::Task task{id};
    std::string_view(tep_data_comm_from_pid(events, id)).copy(task.name.data(), task.name.size());
    return task;
}

/// The print format has the bit only as an expression, so try each bit in a copy of a real switch.
std::uint64_t findPreemptedBit(tep_handle *events, tep_record raw, std::size_t offset,
                               std::size_t size)
{
    const auto *start = static_cast<const std::uint8_t *>(raw.data);
    std::vector<std::uint8_t> copy(start, start + raw.size);
    raw.data = copy.data();
    const std::span<std::uint8_t> state = std::span(copy).subspan(offset, size);
    for (std::size_t bit = 8; bit < std::min<std::size_t>(16, 8 * size); ++bit) {
        std::ranges::fill(state, 0);
        state[tep_is_file_bigendian(events) ? size - 2 : 1] =
            static_cast<std::uint8_t>(1U << (bit - 8));
        if (printed(events, raw).find("prev_state=R+") != std::string::npos)
            return std::uint64_t{1} << bit;
    }
    return kernel::States::kPreemptedSince414;
}

} // namespace

EventFormats::Layout EventFormats::layoutOf(tep_event &event)
{
    Layout layout{
        .kind = kernel::tracepointNamed(event.name), .name = event.name, .type = event.id};
    std::vector<std::string> unused;
    for (const tep_format_field *field = event.format.fields; field; field = field->next)
        unused.emplace_back(field->name ? field->name : "");
    const auto optional = [&](const std::string &name) -> std::optional<Field> {
        const tep_format_field *found = tep_find_field(&event, name.c_str());
        std::erase(unused, name);
        if (!found || found->offset < 0 || found->size < 0)
            return std::nullopt;
        const Field field{static_cast<std::size_t>(found->offset),
                          static_cast<std::size_t>(found->size),
                          (found->flags & TEP_FIELD_IS_DYNAMIC) != 0};
        layout.leastBytes = std::max(layout.leastBytes, field.offset + field.size);
        return field;
    };
    const auto required = [&](const std::string &name) {
        const std::optional<Field> field = optional(name);
        layout.lacksField |= !field;
        return field.value_or(Field{});
    };
    const auto taskFields = [&](const std::string &prefix) {
        return TaskFields{required(prefix + "pid"), required(prefix + "prio"),
                          required(prefix + "comm")};
    };

    switch (layout.kind) {
    case Kind::Switch:
        layout.first = taskFields("prev_");
        layout.second = taskFields("next_");
        layout.number = required("prev_state");
        layout.extra = unused;
        break;
    case Kind::Wake:
    case Kind::Waking:
    case Kind::WakeNew:
        layout.first = taskFields("");
        layout.number = optional("target_cpu").value_or(Field{});
        layout.success = optional("success").value_or(Field{});
        layout.extra = unused;
        break;
    case Kind::InterruptExit:
        layout.success = optional("ret").value_or(Field{});
        break;
    case Kind::Irq:
        layout.number = required("irq");
        layout.text = required("name");
        break;
    case Kind::Softirq:
        layout.number = required("vec");
        break;
    case Kind::Vector:
        layout.number = optional("reason").value_or(Field{});
        layout.name = kernel::vectorOf(event.name, "_entry").value_or("");
        break;
    case Kind::Marker:
        layout.text = required("buf");
        break;
    case Kind::Frequency:
    case Kind::IdleState:
        layout.number = required("state");
        layout.first.id = required("cpu_id");
        break;
    default:
        if (layout.name == "wakeup" || layout.name == "context_switch")
            layout.second.id = optional("next_pid").value_or(Field{});
        break;
    }
    return layout;
}

std::string_view EventFormats::read(tep_handle *events, tep_record &raw, std::size_t buffer,
                                    Record &record)
{
    record.kind = Record::Kind::Damage;
    m_packer.clear();
    if (raw.size < static_cast<int>(kCommonBytes))
        return {};
    m_bytes = {static_cast<const char *>(raw.data), static_cast<std::size_t>(raw.size)};
    m_bigEndian = tep_is_file_bigendian(events);

    const std::uint64_t type = number({0, 2});
    if (type >= m_layouts.size())
        m_layouts.resize(type + 1);
    std::unique_ptr<Layout> &layout = m_layouts[type];
    if (!layout) {
        tep_event *event = tep_find_event(events, static_cast<int>(type));
        if (!event)
            return {};
        layout = std::make_unique<Layout>(layoutOf(*event));
        layout->buffer = buffer;
    }
    if (layout->lacksField || m_bytes.size() < layout->leastBytes)
        return {};
    if (layout->kind == Kind::Switch && !m_states)
        m_states.emplace().setPreemptedBit(
            findPreemptedBit(events, raw, layout->number.offset, layout->number.size));

    const bool mayRepeat = layout->kind != Kind::Marker && layout->kind != Kind::Other;
    record.kind = Record::Kind::Event;
    record.tracepoint = mayRepeat && layout->buffer != buffer ? Kind::Ignored : layout->kind;
    record.current = static_cast<std::int32_t>(number({4, 4}));
    record.context = kernel::contextOfFlags(static_cast<std::uint8_t>(m_bytes[2]));
    return readFields(events, *layout, raw, record);
}

std::string_view EventFormats::readFields(tep_handle *events, const Layout &layout, tep_record &raw,
                                          Record &record)
{
    const std::uint64_t value = number(layout.number);
    record.number = static_cast<std::int64_t>(value);
    record.thread = task(layout.first);
    const bool failed = layout.success.size > 0 && number(layout.success) == 0;
    if (record.tracepoint != Kind::Ignored && !failed) {
        for (const std::string &name : layout.extra) {
            if (const auto *field =
                    tep_find_field(tep_find_event(events, layout.type), name.c_str()))
                m_packer.add(*field, m_bytes);
        }
    }
    switch (record.tracepoint) {
    case Kind::Switch:
        record.next = task(layout.second);
        revise(record);
        return {};
    case Kind::Wake:
    case Kind::Waking:
    case Kind::WakeNew:
        record.next = {record.current};
        return failed ? readOther(events, layout, raw, record) : std::string_view();
    case Kind::InterruptExit:
        if (failed)
            m_packer.addAll(*tep_find_event(events, layout.type), m_bytes);
        return {};
    case Kind::Marker:
        record.thread = writer(events, record.current);
        return string(layout.text);
    case Kind::Irq:
        return string(layout.text);
    case Kind::Vector:
        if (layout.name.empty()) {
            const auto [entry, isNew] = m_ipiNames.try_emplace(value);
            if (isNew)
                entry->second = printed(events, raw);
            return kernel::ipiName(entry->second);
        }
        return layout.name;
    case Kind::Other:
        return readOther(events, layout, raw, record);
    default:
        return {};
    }
}

std::string_view EventFormats::readOther(tep_handle *events, const Layout &layout, tep_record &raw,
                                         Record &record)
{
    record.tracepoint = Kind::Other;
    record.thread = writer(events, record.current);
    if (kernel::isPrintk(layout.name) || layout.name == "kernel_stack")
        m_packer.addText("text", trimmed(onOneLine(printed(events, raw))));
    else
        m_packer.addAll(*tep_find_event(events, layout.type), m_bytes);
    // The wakeup tracers give only the id of their thread.
    if (layout.second.id.size > 0)
        m_packer.addText(
            "next_comm",
            tep_data_comm_from_pid(events, static_cast<int>(number(layout.second.id))));
    return layout.name;
}

void EventFormats::revise(Record &record)
{
    const std::string_view name(record.thread.name.data(), record.thread.name.size());
    if (record.tracepoint == Kind::Switch && m_states)
        record.state = m_states->stateOf(static_cast<std::uint64_t>(record.number),
                                         {record.thread.id, name}, record.next.id);
}

std::uint64_t EventFormats::number(Field field) const
{
    const Bytes bytes = asBytes(m_bytes).subspan(field.offset);
    switch (field.size) {
    case 2:
        return loadNumber<std::uint16_t>(bytes, m_bigEndian);
    case 4:
        return loadNumber<std::uint32_t>(bytes, m_bigEndian);
    case 8:
        return loadNumber<std::uint64_t>(bytes, m_bigEndian);
    default:
        return 0;
    }
}

std::string_view EventFormats::string(Field field) const
{
    if (field.isDynamic) {
        const std::uint64_t place = number(field);
        field = {std::min<std::size_t>(place & 0xFFFFU, m_bytes.size()), place >> 16U};
    }
    // A field with no size takes the rest of the event.
    const std::string_view text =
        m_bytes.substr(field.offset, field.size > 0 ? field.size : m_bytes.size());
    return text.substr(0, text.find('\0'));
}

Record::Task EventFormats::task(const TaskFields &fields) const
{
    Record::Task result{static_cast<std::int32_t>(number(fields.id)),
                        static_cast<std::int32_t>(number(fields.priority))};
    if (fields.name.size > 0)
        string(fields.name).copy(result.name.data(), result.name.size());
    return result;
}

} // namespace cpt::tracedat
