#include "decode/helper/ctf/library_stream.h"

#include "model/core/catalog.h"

#include <bit>
#include <cerrno>
#include <charconv>
#include <utility>

namespace cpt::ctf {
namespace {

std::string_view textOf(const char *text)
{
    return std::string_view(text ? text : "").substr(0, kMaxNameBytes);
}

bool isInteger(bt_field_class_type kind)
{
    return bt_field_class_type_is(kind, BT_FIELD_CLASS_TYPE_INTEGER) != BT_FALSE;
}

std::uint64_t bitsOf(const bt_field *integer, bt_field_class_type kind)
{
    return bt_field_class_type_is(kind, BT_FIELD_CLASS_TYPE_SIGNED_INTEGER) != BT_FALSE
        ? static_cast<std::uint64_t>(bt_field_integer_signed_get_value(integer))
        : bt_field_integer_unsigned_get_value(integer);
}

Form formOf(const bt_field_class *field)
{
    const bt_field_class_type kind = bt_field_class_get_type(field);
    if (bt_field_class_type_is(kind, BT_FIELD_CLASS_TYPE_REAL) != BT_FALSE)
        return Form::Real;
    if (!isInteger(kind))
        return Form::Text;
    if (bt_field_class_integer_get_preferred_display_base(field)
        == BT_FIELD_CLASS_INTEGER_PREFERRED_DISPLAY_BASE_HEXADECIMAL)
        return Form::Hex;
    return bt_field_class_type_is(kind, BT_FIELD_CLASS_TYPE_SIGNED_INTEGER) != BT_FALSE
        ? Form::Signed
        : Form::Unsigned;
}

double realOf(const bt_field *real, bt_field_class_type kind)
{
    return kind == BT_FIELD_CLASS_TYPE_SINGLE_PRECISION_REAL
        ? static_cast<double>(bt_field_real_single_precision_get_value(real))
        : bt_field_real_double_precision_get_value(real);
}

/// Appends a field as text, such as "{a=1 b={2 3}}", until that is longer than a name may be.
void spell(const bt_field *field, std::string &text)
{
    if (!field || text.size() > kMaxNameBytes)
        return;
    const bt_field_class *type = bt_field_borrow_class_const(field);
    const bt_field_class_type kind = bt_field_class_get_type(type);
    const auto is = [&](bt_field_class_type other) {
        return bt_field_class_type_is(kind, other) != BT_FALSE;
    };
    std::array<char, 32> digits{};
    const auto number = [&](auto... value) {
        text.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), value...).ptr);
    };
    if (const Form form = formOf(type); form == Form::Real) {
        number(realOf(field, kind));
    } else if (form == Form::Hex) {
        text += "0x";
        number(bitsOf(field, kind), 16);
    } else if (form == Form::Signed) {
        number(static_cast<std::int64_t>(bitsOf(field, kind)));
    } else if (form == Form::Unsigned) {
        number(bitsOf(field, kind));
    } else if (is(BT_FIELD_CLASS_TYPE_STRING)) {
        text += textOf(bt_field_string_get_value(field));
    } else if (is(BT_FIELD_CLASS_TYPE_VARIANT)) {
        spell(bt_field_variant_borrow_selected_option_field_const(field), text);
    } else if (const bool isArray = is(BT_FIELD_CLASS_TYPE_ARRAY);
               isArray || is(BT_FIELD_CLASS_TYPE_STRUCTURE)) {
        const std::uint64_t count = isArray ? bt_field_array_get_length(field)
                                            : bt_field_class_structure_get_member_count(type);
        text += '{';
        for (std::uint64_t at = 0; at < count && text.size() <= kMaxNameBytes; ++at) {
            text += at == 0 ? "" : " ";
            if (!isArray)
                (text += textOf(bt_field_class_structure_member_get_name(
                     bt_field_class_structure_borrow_member_by_index_const(type, at)))) += '=';
            spell(isArray ? bt_field_array_borrow_element_field_by_index_const(field, at)
                          : bt_field_structure_borrow_member_field_by_index_const(field, at),
                  text);
        }
        text += text.size() > kMaxNameBytes ? " ...}" : "}";
    }
}

std::string_view environment(const bt_trace *trace, const char *name)
{
    const bt_value *value = bt_trace_borrow_environment_entry_value_by_name_const(trace, name);
    return textOf(value && bt_value_is_string(value) ? bt_value_string_get(value) : nullptr);
}

} // namespace

std::string takeError()
{
    const bool ranOut = errno == EMFILE || errno == ENFILE;
    const bt_error *error = bt_current_thread_take_error();
    if (ranOut)
        return std::string(kOutOfFiles);
    if (!error)
        return "unknown error";

    // The first cause is the innermost. After its colon come addresses, and perhaps an event's id.
    const std::string_view cause =
        textOf(bt_error_cause_get_message(bt_error_borrow_cause_by_index(error, 0)));
    std::string reason(cause.substr(0, cause.find_first_of(":`(")));
    constexpr std::string_view idKey = "event-class-id=";
    if (const std::size_t key = cause.find(idKey);
        key != std::string_view::npos && cause.starts_with("No event class")) {
        const std::string_view id = cause.substr(key + idKey.size());
        reason = "the metadata has no event " + std::string(id.substr(0, id.find(',')));
    } else if (cause.starts_with("User function returned EOF")) {
        reason = kEndsInEvent;
    } else if (cause.starts_with("Cannot create trace for")) {
        reason = "libbabeltrace2 cannot parse it";
    }
    bt_error_release(error);
    return reason.substr(0, reason.find_last_not_of(". ") + 1);
}

const TypeTable::Type &TypeTable::typeOf(const bt_event *event, Outbox &outbox)
{
    const bt_event_class *eventClass = bt_event_borrow_class_const(event);
    const auto [entry, isNew] = m_types.try_emplace(eventClass);
    Type &type = entry->second;
    if (!isNew)
        return type;

    type.number = m_types.size() - 1;
    outbox.put(static_cast<std::uint64_t>(Tag::Type));
    outbox.put(textOf(bt_event_class_get_name(eventClass)));
    for (const auto scope :
         {bt_event_borrow_payload_field_const, bt_event_borrow_specific_context_field_const,
          bt_event_borrow_common_context_field_const}) {
        const bt_field *fields = scope(event);
        const bt_field_class *structure = fields ? bt_field_borrow_class_const(fields) : nullptr;
        if (!structure || bt_field_class_get_type(structure) != BT_FIELD_CLASS_TYPE_STRUCTURE)
            continue;
        for (std::uint64_t at = 0; at < bt_field_class_structure_get_member_count(structure);
             ++at) {
            const auto *member =
                bt_field_class_structure_borrow_member_by_index_const(structure, at);
            const auto *field = bt_field_class_structure_member_borrow_field_class_const(member);
            const bt_field_class_type kind = bt_field_class_get_type(field);
            const Form form = formOf(field);
            const std::uint64_t otherBits = form == Form::Real ? 64 : 0;
            type.members.push_back({scope, at, kind, form});
            outbox.put(textOf(bt_field_class_structure_member_get_name(member)));
            outbox.put(isInteger(kind) ? bt_field_class_integer_get_field_value_range(field)
                                       : otherBits);
            outbox.put(static_cast<std::uint64_t>(form));
            outbox.put(static_cast<std::uint64_t>(scope != bt_event_borrow_payload_field_const));
        }
    }
    outbox.send();
    return type;
}

LibraryStream::LibraryStream(std::uint64_t number, bt_message_iterator *iterator, TypeTable &types,
                             Outbox &outbox)
    : m_number(number), m_iterator(iterator), m_types(types), m_outbox(outbox)
{
}

std::optional<std::uint64_t> LibraryStream::advance()
{
    if (m_batch.empty()) {
        bt_message_array_const messages = nullptr;
        std::uint64_t count = 0;
        const auto status = bt_message_iterator_next(m_iterator, &messages, &count);
        if (status != BT_MESSAGE_ITERATOR_NEXT_STATUS_OK) {
            const std::string why =
                status == BT_MESSAGE_ITERATOR_NEXT_STATUS_END ? "" : takeError();
            start(Tag::End).put(why).send();
            return std::nullopt;
        }
        m_batch = {messages, count};
    }
    if (const bt_clock_snapshot *clock = clockOf(m_batch.front()))
        m_ticks = bt_clock_snapshot_get_value(clock);
    return m_hz == 0 || m_hz == kNsPerSecond ? m_ticks : scaled(m_ticks, kNsPerSecond, m_hz);
}

const bt_clock_snapshot *LibraryStream::clockOf(const bt_message *message) const
{
    const bt_message_type type = bt_message_get_type(message);
    if (m_hz == 0)
        return nullptr;
    if (type == BT_MESSAGE_TYPE_EVENT)
        return bt_message_event_borrow_default_clock_snapshot_const(message);
    if (type == BT_MESSAGE_TYPE_PACKET_BEGINNING
        && bt_stream_class_packets_have_beginning_default_clock_snapshot(m_class))
        return bt_message_packet_beginning_borrow_default_clock_snapshot_const(message);
    if (type == BT_MESSAGE_TYPE_PACKET_END
        && bt_stream_class_packets_have_end_default_clock_snapshot(m_class))
        return bt_message_packet_end_borrow_default_clock_snapshot_const(message);
    return nullptr;
}

void LibraryStream::send()
{
    const bt_message *message = m_batch.front();
    m_batch = m_batch.subspan(1);

    // A packet counts the events lost by its end. A tracer drops events when it has no next packet,
    // so they lie after this packet's last event, or in a gap before its start.
    bool endsLoss = false;
    switch (bt_message_get_type(message)) {
    case BT_MESSAGE_TYPE_EVENT:
        sendEvent(bt_message_event_borrow_event_const(message));
        break;
    case BT_MESSAGE_TYPE_STREAM_BEGINNING:
        begin(bt_message_stream_beginning_borrow_stream_const(message));
        break;
    case BT_MESSAGE_TYPE_DISCARDED_EVENTS:
        m_lostEvents = true;
        break;
    case BT_MESSAGE_TYPE_DISCARDED_PACKETS:
        m_lostPackets = true;
        break;
    case BT_MESSAGE_TYPE_PACKET_BEGINNING:
        beginPacket(bt_message_packet_beginning_borrow_packet_const(message));
        endsLoss = std::exchange(m_lostPackets, false)
            || (m_lostEvents && m_packetEnd.value_or(m_ticks) < m_ticks);
        break;
    case BT_MESSAGE_TYPE_PACKET_END:
        m_packetEnd = m_ticks;
        endsLoss = std::exchange(m_lostEvents, false);
        break;
    default:
        break;
    }
    if (endsLoss)
        start(Tag::Loss).put(m_ticks).put(m_cpu).send();
    bt_message_put_ref(message);
}

void LibraryStream::begin(const bt_stream *stream)
{
    m_class = bt_stream_borrow_class_const(stream);
    if (const bt_clock_class *clock = bt_stream_class_borrow_default_clock_class_const(m_class))
        m_hz = bt_clock_class_get_frequency(clock);

    start(Tag::Stream).put(textOf(bt_stream_get_name(stream)));
    m_outbox.put(bt_stream_class_get_id(m_class)).put(m_hz);
    for (const char *name : {"domain", "hostname", "kernel_release"})
        m_outbox.put(environment(bt_stream_borrow_trace_const(stream), name));
    for (std::uint64_t at = 0; at < bt_stream_class_get_event_class_count(m_class); ++at)
        m_outbox.put(textOf(bt_event_class_get_name(
            bt_stream_class_borrow_event_class_by_index_const(m_class, at))));
    m_outbox.send();
}

void LibraryStream::beginPacket(const bt_packet *packet)
{
    const bt_field *context = bt_packet_borrow_context_field_const(packet);
    const bt_field *cpu =
        context ? bt_field_structure_borrow_member_field_by_name_const(context, "cpu_id") : nullptr;
    if (cpu && isInteger(bt_field_get_class_type(cpu)))
        m_cpu = bitsOf(cpu, bt_field_get_class_type(cpu));
}

void LibraryStream::sendEvent(const bt_event *event)
{
    const TypeTable::Type &type = m_types.typeOf(event, m_outbox);
    start(Tag::Event).put(m_ticks).put(m_cpu).put(type.number);
    for (const TypeTable::Member &member : type.members) {
        const bt_field *field = bt_field_structure_borrow_member_field_by_index_const(
            member.scope(event), member.index);
        if (member.kind == BT_FIELD_CLASS_TYPE_STRING) {
            m_outbox.put(textOf(bt_field_string_get_value(field)));
        } else if (member.form == Form::Text) {
            std::string text;
            spell(field, text);
            m_outbox.put(text);
        } else if (member.form == Form::Real) {
            m_outbox.put(std::bit_cast<std::uint64_t>(realOf(field, member.kind)));
        } else {
            m_outbox.put(bitsOf(field, member.kind));
        }
    }
    m_outbox.send();
}

} // namespace cpt::ctf
