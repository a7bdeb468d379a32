#include "decode/helper/tracedat/field_packer.h"

#include "decode/common/reader_process.h"

#include <bit>

namespace cpt::tracedat {
namespace {

/// A longer array, or one whose length varies, is a single text.
constexpr std::size_t kMostNamedElements = 8;
constexpr std::size_t kMostPackedTextBytes = 4096;

template <typename Value>
void appendValue(std::string &to, Value value)
{
    to.append(reinterpret_cast<const char *>(&value), sizeof value);
}

bool isNumberSize(std::size_t bytes)
{
    return std::has_single_bit(bytes) && bytes <= sizeof(std::uint64_t);
}

/// Extends the sign of a signed field.
std::uint64_t numberIn(const tep_format_field &field, std::string_view bytes)
{
    const bool bigEndian = tep_is_file_bigendian(field.event->tep);
    const bool isNegative = (field.flags & TEP_FIELD_IS_SIGNED) != 0
        && static_cast<std::uint8_t>(bigEndian ? bytes.front() : bytes.back()) >= 0x80;
    std::uint64_t number = isNegative ? ~std::uint64_t{0} : 0;
    for (std::size_t at = 0; at < bytes.size(); ++at)
        number =
            number << 8U | static_cast<std::uint8_t>(bytes[bigEndian ? at : bytes.size() - 1 - at]);
    return number;
}

/// Returns the bytes that a field stands for, which may lie further on in the event.
std::optional<std::string_view> bytesOfField(const tep_format_field &field, std::string_view event)
{
    constexpr std::size_t placeBytes = 4;
    const auto offset = static_cast<std::size_t>(field.offset);
    const auto size = static_cast<std::size_t>(field.size);
    if (field.offset < 0 || field.size < 0 || offset + size > event.size())
        return std::nullopt;
    if ((field.flags & TEP_FIELD_IS_DYNAMIC) == 0)
        return event.substr(offset, size > 0 ? size : event.size());
    if (size != placeBytes)
        return std::nullopt;
    const std::uint64_t place = numberIn(field, event.substr(offset, size));
    const std::size_t start =
        (place & 0xFFFFU) + ((field.flags & TEP_FIELD_IS_RELATIVE) != 0 ? offset + size : 0);
    return event.substr(std::min(start, event.size()), place >> 16U & 0xFFFFU);
}

bool namesCode(std::string_view field)
{
    return field == "ip" || field == "parent_ip" || field == "function" || field == "func"
        || field == "call_site" || field == "caller";
}

} // namespace

void FieldPacker::addText(std::string_view name, std::string_view text)
{
    begin(FieldForm::Text, name);
    putText(text);
}

void FieldPacker::addAll(const tep_event &event, std::string_view bytes)
{
    for (const tep_format_field *field = event.format.fields; field; field = field->next)
        add(*field, bytes);
}

void FieldPacker::add(const tep_format_field &field, std::string_view bytes)
{
    const std::optional<std::string_view> own = bytesOfField(field, bytes);
    if (!own || !field.name)
        return;
    // The library takes any array of bytes for a string.
    const bool isText = (field.flags & TEP_FIELD_IS_STRING) != 0 && field.type
        && std::strstr(field.type, "char") && !std::strstr(field.type, "unsigned");
    if (isText)
        addText(field.name, own->substr(0, own->find('\0')));
    else if ((field.flags & TEP_FIELD_IS_ARRAY) == 0 && isNumberSize(own->size()))
        addNumber(field, field.name, *own);
    else
        addArray(field, *own);
}

void FieldPacker::addNumber(const tep_format_field &field, std::string_view name,
                            std::string_view bytes)
{
    const std::uint64_t number = numberIn(field, bytes);
    if (const char *function =
            namesCode(name) ? tep_find_function(field.event->tep, number) : nullptr)
        return addText(name, function);
    const bool isAddress = (field.flags & TEP_FIELD_IS_POINTER) != 0
        || ((field.flags & TEP_FIELD_IS_SIGNED) == 0 && number >> 63U != 0);
    begin(isAddress ? FieldForm::Hex : FieldForm::Decimal, name);
    appendValue(m_packed, number);
}

void FieldPacker::addArray(const tep_format_field &field, std::string_view bytes)
{
    const std::size_t size = isNumberSize(field.elementsize) ? field.elementsize : 1;
    const std::size_t count = bytes.size() / size;
    if (field.size > 0 && (field.flags & TEP_FIELD_IS_DYNAMIC) == 0
        && count <= kMostNamedElements) {
        for (std::size_t index = 0; index < count; ++index)
            addNumber(field, field.name + ('[' + std::to_string(index) + ']'),
                      bytes.substr(index * size, size));
        return;
    }
    std::string text = "{";
    for (std::size_t index = 0; index < count && text.size() < kMostPackedTextBytes; ++index) {
        const std::uint64_t number = numberIn(field, bytes.substr(index * size, size));
        (text += index == 0 ? "" : " ") += (field.flags & TEP_FIELD_IS_SIGNED) != 0
            ? std::to_string(static_cast<std::int64_t>(number))
            : std::to_string(number);
    }
    addText(field.name, text += '}');
}

void FieldPacker::begin(FieldForm form, std::string_view name)
{
    appendValue(m_packed, form);
    putText(name);
}

void FieldPacker::putText(std::string_view text)
{
    text = text.substr(0, kMostPackedTextBytes);
    appendValue(m_packed, static_cast<Message::Length>(text.size()));
    m_packed += text;
}

} // namespace cpt::tracedat
