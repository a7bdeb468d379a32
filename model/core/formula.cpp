#include "model/core/formula.h"

#include "model/core/text.h"

#include <cassert>
#include <charconv>
#include <cmath>

namespace cpt {
namespace {

constexpr std::string_view kTimeName = "time_ns";

bool isNameLetter(char letter)
{
    return (toLower(letter) >= 'a' && toLower(letter) <= 'z') || letter == '_' || isDigit(letter)
        || letter == '.' || static_cast<std::uint8_t>(letter) >= 0x80;
}

} // namespace

// NOLINTBEGIN(misc-no-recursion): no deeper than kMaxDepth

/// Parses by recursive descent. After the first error it only unwinds.
class Formula::Parser {
public:
    Parser(std::string_view text, const Names &names) : m_text(text), m_names(names) {}

    std::variant<Formula, FormulaError> run()
    {
        sum();
        if (peek() != '\0' || m_at < m_text.size())
            fail(Kind::ExpectedOperator);
        if (m_error)
            return *m_error;
        return std::move(m_formula);
    }

private:
    using Kind = FormulaError::Kind;

    void sum()
    {
        product();
        for (char sign = 0; (sign = takeOneOf("+-")) != 0;
             emit({sign == '+' ? Operation::Add : Operation::Subtract}))
            product();
    }

    void product()
    {
        factor();
        for (char sign = 0; (sign = takeOneOf("*/")) != 0;
             emit({sign == '*' ? Operation::Multiply : Operation::Divide}))
            factor();
    }

    void factor()
    {
        if (++m_depth > kMaxDepth) {
            fail(Kind::TooComplex);
        } else if (takeOneOf("-")) {
            factor();
            emit({Operation::Negate});
        } else if (takeOneOf("(")) {
            const std::size_t opening = m_at - 1;
            sum();
            close(opening);
        } else if (isDigit(peek()) || peek() == '.') {
            number();
        } else if (!m_error) {
            name();
        }
        --m_depth;
    }

    void number()
    {
        double value = 0;
        const char *start = m_text.data() + m_at;
        const auto [end, error] = std::from_chars(start, m_text.data() + m_text.size(), value);
        if (error != std::errc{})
            return fail(Kind::ExpectedValue);
        m_at += static_cast<std::size_t>(end - start);
        emit({.operation = Operation::Constant, .constant = value});
    }

    void name()
    {
        const std::size_t start = m_at;
        const bool quoted = takeOneOf("`") != 0;
        const std::size_t first = m_at;
        while (m_at < m_text.size() && (quoted ? m_text[m_at] != '`' : isNameLetter(m_text[m_at])))
            ++m_at;
        const std::string_view word = m_text.substr(first, m_at - first);
        if (quoted && !takeOneOf("`"))
            return fail(Kind::Unclosed, start);
        if (word.empty())
            return fail(Kind::ExpectedValue, start);
        if (!quoted && (equalsIgnoringCase(word, "min") || equalsIgnoringCase(word, "max"))
            && takeOneOf("("))
            return extreme(equalsIgnoringCase(word, "min") ? Operation::Minimum
                                                           : Operation::Maximum);
        if (equalsIgnoringCase(word, kTimeName))
            return emit({Operation::OnCore});

        const std::optional<Formula> meant = m_names(word);
        if (!meant) {
            m_error = m_error.value_or(FormulaError{Kind::UnknownName, start, std::string(word)});
            return;
        }
        for (const Step &step : meant->m_steps)
            emit(step);
    }

    void extreme(Operation operation)
    {
        const std::size_t opening = m_at - 1;
        for (sum(); takeOneOf(","); emit({operation}))
            sum();
        close(opening);
    }

    void close(std::size_t opening)
    {
        if (!takeOneOf(")"))
            peek() == '\0' ? fail(Kind::Unclosed, opening) : fail(Kind::ExpectedOperator);
    }

    void emit(const Step &step)
    {
        m_height += step.operation <= Operation::OnCore ? 1 : 0;
        m_height -= step.operation >= Operation::Add ? 1 : 0;
        if (m_formula.m_steps.size() == kMaxSteps || m_height > kMaxDepth)
            return fail(Kind::TooComplex);
        m_formula.m_steps.push_back(step);
        m_formula.m_inputs |= step.operation == Operation::Counter ? maskOf(step.counter) : 0;
    }

    char peek()
    {
        while (m_at < m_text.size() && trimmed(m_text.substr(m_at, 1)).empty())
            ++m_at;
        return m_error || m_at == m_text.size() ? '\0' : m_text[m_at];
    }

    char takeOneOf(std::string_view signs)
    {
        return signs.find(peek()) == std::string_view::npos ? '\0' : m_text[m_at++];
    }

    void fail(Kind kind, std::optional<std::size_t> position = std::nullopt)
    {
        m_error = m_error.value_or(FormulaError{kind, position.value_or(m_at)});
    }

    std::string_view m_text;
    const Names &m_names;
    std::size_t m_at = 0;
    std::size_t m_depth = 0;
    std::size_t m_height = 0; ///< The height of the evaluation stack after the steps so far.
    Formula m_formula;
    std::optional<FormulaError> m_error;
};

// NOLINTEND(misc-no-recursion)

std::string FormulaError::pointedAtIn(std::string_view text) const
{
    constexpr std::size_t shown = 60;
    const std::size_t start = position - std::min(position, shown);
    return std::string(text.substr(start, position - start))
        .append("\u25b8")
        .append(text.substr(position, shown));
}

std::variant<Formula, FormulaError> Formula::parse(std::string_view text, const Names &names)
{
    return Parser(text, names).run();
}

Formula Formula::of(CounterId counter)
{
    assert(indexOf(counter) < kMaxCounters);
    Formula formula;
    formula.m_steps.push_back({Operation::Counter, static_cast<std::uint8_t>(counter)});
    formula.m_inputs = maskOf(indexOf(counter));
    return formula;
}

bool Formula::usesTime() const
{
    return std::any_of(m_steps.begin(), m_steps.end(),
                       [](const Step &step) { return step.operation == Operation::OnCore; });
}

std::optional<Measured> Formula::evaluate(const Counts &counts, Duration time, double samples) const
{
    if ((m_inputs & ~counts.known) != 0 || m_steps.empty())
        return std::nullopt;
    std::array<double, kMaxDepth + 1> stack; // NOLINT: each place is written before it is read
    double *top = stack.data();
    for (const Step &step : m_steps) {
        const double right = step.operation >= Operation::Add ? *top-- : 0;
        switch (step.operation) {
        case Operation::Constant:
            *++top = step.constant;
            break;
        case Operation::Counter:
            *++top = static_cast<double>(counts.values[step.counter]) / samples;
            break;
        case Operation::OnCore:
            *++top = static_cast<double>(toNs(time)) / samples;
            break;
        case Operation::Negate:
            *top = -*top;
            break;
        case Operation::Add:
            *top += right;
            break;
        case Operation::Subtract:
            *top -= right;
            break;
        case Operation::Multiply:
            *top *= right;
            break;
        case Operation::Divide:
            if (right == 0)
                return std::nullopt;
            *top /= right;
            break;
        case Operation::Minimum:
            *top = std::min(*top, right);
            break;
        case Operation::Maximum:
            *top = std::max(*top, right);
            break;
        }
    }
    if (!std::isfinite(*top))
        return std::nullopt;
    if (counts.ambiguous & m_inputs)
        return Measured{*top, Quality::Ambiguous};
    return Measured{*top, (counts.inferred & m_inputs) ? Quality::Inferred : Quality::Exact};
}

} // namespace cpt
