#pragma once

#include "model/core/counts.h"
#include "model/core/time.h"

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace cpt {

/// Holds a figure that need not be whole, and how far it can be trusted.
struct Measured {
    double value = 0;
    Quality quality = Quality::Exact;
};

/// Says what is wrong with a formula, and where.
struct FormulaError {
    enum class Kind : std::uint8_t {
        ExpectedValue,
        ExpectedOperator,
        Unclosed,
        UnknownName,
        TooComplex
    };

    Kind kind;
    std::size_t position = 0; ///< In bytes, from 0.
    std::string name;         ///< The unknown name.

    /// Returns the formula with a pointer at the error: "a + ▸* b".
    std::string pointedAtIn(std::string_view text) const;
};

/// Computes a value from counters, as in `1000 * l1d_refill / instructions`. It has + - * /,
/// brackets, min(), max() and `time_ns` (time on a core). Other signs in a name need `backticks`.
class Formula {
public:
    /// Returns the formula that a name stands for, or nothing if the name is unknown.
    using Names = std::function<std::optional<Formula>(std::string_view name)>;

    static std::variant<Formula, FormulaError> parse(std::string_view text, const Names &names);
    static Formula of(CounterId counter);

    /// Returns the value for the mean of `samples` samples that add up to `counts` and `time`, so a
    /// ratio is a ratio of sums. Returns nothing if a counter is unknown or a divisor is zero.
    std::optional<Measured> evaluate(const Counts &counts, Duration time, double samples = 1) const;

    /// Returns the counters that the formula reads.
    CounterMask inputs() const { return m_inputs; }
    bool usesTime() const;

    static constexpr std::size_t kMaxDepth = 64;
    static constexpr std::size_t kMaxSteps = 1024;

private:
    class Parser;

    enum class Operation : std::uint8_t {
        Constant,
        Counter,
        OnCore,
        Negate,
        Add,
        Subtract,
        Multiply,
        Divide,
        Minimum,
        Maximum
    };

    struct Step {
        Operation operation;
        std::uint8_t counter = 0;
        double constant = 0;
    };

    std::vector<Step> m_steps; ///< In postfix order.
    CounterMask m_inputs = 0;
};

} // namespace cpt
