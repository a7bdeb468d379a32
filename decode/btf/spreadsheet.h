#pragma once

#include "decode/btf/row.h"
#include "decode/common/format.h"
#include "model/core/typed.h"

namespace cpt::btf {

/// Reads numbers as a spreadsheet writes them: with decimal commas, thousands separators or
/// exponents. Where a number is ambiguous by itself, the file's other rows decide.
class Spreadsheet {
public:
    Spreadsheet(const Input &input, DecodeContext &context) : m_input(input), m_context(context) {}

    /// Returns whether a time has more digits than a spreadsheet keeps.
    bool mayBeRounded(std::string_view time) const
    {
        return time.size() > kMostDigits && m_isPadded && !m_keepsLongNumbers;
    }

    /// Parses a time that may be rounded or is not plain digits. Throws Failure if it is ambiguous.
    std::optional<Time> timeOf(const Row &row, TickScale scale, std::int64_t line);

    /// Returns whether a field has the shape of "1,234" or "1.234".
    static bool mayHaveThousands(std::string_view field)
    {
        return field.size() > 4
            && (field[field.size() - 4] == ',' || field[field.size() - 4] == '.');
    }

    /// Replaces a value of that shape with plain digits, if it is a whole number. The digits are
    /// valid until the next call.
    void settleValue(std::string_view &field);

    /// Acts as settleValue() for a row's instances, which are always whole.
    void settleInstances(Row &row);

    /// Takes a '#' line. A spreadsheet pads such lines to the width of the rows.
    void noteParameter(std::string_view line);

    /// Reports the times that were rounded.
    void finish();

private:
    /// A spreadsheet keeps this many digits, and turns the rest into zeros.
    static constexpr std::size_t kMostDigits = 15;

    /// Holds what the rows show about the meaning of a lone point or comma.
    struct Marks {
        char decimal = '\0';
        bool timesHaveNoSeparators = false;
        bool timeFallsIfDecimal = false;
        bool timeFallsIfThousands = false;
    };

    /// Holds what the rows show about times with exponents, which may lack their last zeros.
    struct Precision {
        int digits = 0;      ///< The most significant digits in any such time.
        int finest = 0;      ///< The lowest power of ten that any time needs.
        bool padded = false; ///< Whether all the digits that were kept are written.
    };

    /// Collects the times that seem to have lost digits.
    struct Rounding {
        std::vector<std::string> first; ///< The problem's arguments.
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
