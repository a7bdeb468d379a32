#include "model/analysis/listing/event_text.h"

#include <array>
#include <charconv>

namespace cpt {
namespace {

std::string digitsOf(auto... number)
{
    std::array<char, 32> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number...).ptr};
}

} // namespace

std::string valueText(const EventField &field)
{
    if (const auto *integer = std::get_if<std::int64_t>(&field.value))
        return digitsOf(*integer);
    if (const auto *hex = std::get_if<Hex>(&field.value))
        return "0x" + digitsOf(hex->bits, 16);
    if (const auto *real = std::get_if<double>(&field.value))
        return digitsOf(*real);
    return std::get<std::string>(field.value);
}

std::string fieldsText(std::span<const EventField> fields)
{
    std::string text;
    for (const EventField &field : fields)
        text.append(text.empty() ? "" : " ")
            .append(field.name)
            .append("=")
            .append(valueText(field));
    return text;
}

} // namespace cpt
