#pragma once

#include "decode/btf/row.h"
#include "decode/common/format.h"
#include "model/core/typed.h"

namespace cpt::btf {

/// Reads the numbers that a spreadsheet has written: with decimal commas, thousands separators or
/// exponents. Where one alone leaves doubt, the file's other rows decide.
class Spreadsheet {
public:
    Spreadsheet(const Input &input, DecodeContext &context) : m_input(input), m_context(context) {}

    /// Whether a time is longer than the numbers that a spreadsheet keeps whole.
    bool mayBeRounded(std::string_view time) const
    {
        return time.size() > kMostDigits && m_isPadded && !m_keepsLongNumbers;
    }

    /// For such a time, or one that is no short run of digits. Throws Failure if it is ambiguous.
    std::optional<Time> timeOf(const Row &row, TickScale scale, std::int64_t line);

    /// Whether a field has the shape of "1,234" or "1.234".
    static bool mayHaveThousands(std::string_view field)
    {
        return field.size() > 4
            && (field[field.size() - 4] == ',' || field[field.size() - 4] == '.');
    }

    /// Replaces such a value with plain digits, if it is a whole number. They last until the next
    /// call.
    void settleValue(std::string_view &field);

    /// The same for instances, which are always whole.
    void settleInstances(Row &row);

    /// Takes a '#' line. A spreadsheet pads them to the width of the rows.
    void noteParameter(std::string_view line);

    /// Reports the times that were rounded.
    void finish();

private:
    /// A spreadsheet turns the digits after these into zeros.
    static constexpr std::size_t kMostDigits = 15;

    /// What the rows say of a lone point or comma.
    struct Marks {
        char decimal = '\0';
        bool timesHaveNoSeparators = false;
        bool timeFallsIfDecimal = false;
        bool timeFallsIfThousands = false;
    };

    /// What they say of times with exponents, whose last zeros a spreadsheet may have left out.
    struct Precision {
        int digits = 0;      ///< the most that any has
        int finest = 0;      ///< the lowest power of ten that any time needs
        bool padded = false; ///< all the digits that were kept are written
    };

    /// Times that seem to have lost digits.
    struct Rounding {
        std::vector<std::string> first; ///< the problem's arguments
        std::optional<TimeRange> stretch;
        std::int64_t count = 0;
    };

    const Marks &marks();
    const Precision &precision();
    std::optional<bool> separatesThousands(const TypedNumber &time, char separator);
    std::optional<int> lostPlace(const TypedNumber &time);

    const Input &m_input;
    DecodeContext &m_context;
    std::optional<Marks> m_marks;
    std::optional<Precision> m_precision;
    Rounding m_byExponent;
    Rounding m_byLength;
    bool m_isPadded = false;
    bool m_keepsLongNumbers = false;
    std::string m_value;
    std::array<std::string, 2> m_instances;
};

} // namespace cpt::btf
