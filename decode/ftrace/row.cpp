#include "decode/ftrace/row.h"

#include "decode/linux/tracers.h"

#include <limits>

namespace cpt::ftrace {
namespace {

/// This leaves room for the names of a buffer instance and of a thread.
constexpr std::size_t kMaxPrefixBytes = 320;

bool isWordLetter(char letter)
{
    return isDigit(letter) || letter == '_' || (toLower(letter) >= 'a' && toLower(letter) <= 'z');
}

class Scanner {
public:
    explicit Scanner(std::string_view text) : m_rest(text) {}

    template <typename Test>
    std::string_view takeWhile(Test test)
    {
        const std::string_view taken(m_rest.begin(), std::ranges::find_if_not(m_rest, test));
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    bool take(std::string_view text)
    {
        const bool found = startsWithIgnoringCase(m_rest, text);
        m_rest.remove_prefix(found ? text.size() : 0);
        return found;
    }

    bool skipBlanks()
    {
        return !takeWhile([](char letter) { return letter == ' '; }).empty();
    }

    std::string_view takeUpTo(char end)
    {
        return takeWhile([end](char letter) { return letter != end; });
    }

    /// Takes text such as "( 1234)", and returns what is inside.
    std::string_view takeParentheses()
    {
        if (!take("("))
            return {};
        const std::string_view inside = takeUpTo(')');
        take(")");
        skipBlanks();
        return trimmed(inside);
    }

    std::optional<std::uint64_t> takeNumber() { return parseDigits(takeWhile(isDigit)); }
    std::string_view rest() const { return m_rest; }

private:
    std::string_view m_rest;
};

/// Takes "12.345678:", "12345:" from a clock in ticks, or "12us+:" since the trace began.
bool takeTime(Scanner &text, Row &row)
{
    constexpr std::uint64_t nsPerUs = 1000;
    const auto whole = text.takeNumber();
    if (!whole)
        return false;
    row.time = *whole;
    row.inTicks = false;
    if (text.take(".") || text.take(",")) {
        const std::string_view digits = text.takeWhile(isDigit).substr(0, 9);
        std::optional<std::uint64_t> fraction = parseDigits(digits);
        if (!fraction || *whole >= kTimeLimitNs / kNsPerSecond)
            return false;
        for (std::size_t place = digits.size(); place < 9; ++place)
            *fraction *= 10;
        row.time = *whole * kNsPerSecond + *fraction;
    } else if (text.take("us")) {
        text.takeWhile(
            [](char sign) { return std::string_view(" +!#*@$").find(sign) != kNowhere; });
        row.time = scaled(*whole, nsPerUs, 1);
    } else {
        row.inTicks = true;
    }
    return text.take(":");
}

/// Events that print no name get the name that they have in tracefs.
void takeEvent(Scanner &text, Row &row)
{
    text.skipBlanks();
    text.takeParentheses(); // These come from trace-cmd's --ts-diff.
    row.payload = text.rest();
    row.event = kernel::tracerEventOf(row.payload);
    if (!row.event.empty())
        return;
    row.event = text.takeWhile(isWordLetter);
    if (!row.event.empty() && text.take(":")) {
        row.payload = text.rest();
        row.mayBePerf |= !row.payload.empty() && row.payload.front() != ' ';
    } else if (row.payload.find(" <-") != kNowhere) {
        row.event = "function";
    } else if (startsWithIgnoringCase(row.event, "sys_")) {
        row.event = text.take("(") ? "sys_enter" : "sys_exit";
    } else {
        row.event = "other events";
    }
}

/// The column of the context has moved between kernels, but no other column has these letters.
kernel::Context contextIn(std::string_view flags)
{
    for (const char flag : flags) {
        if (toLower(flag) == 'z')
            return kernel::Context::Nmi;
        if (toLower(flag) == 'h')
            return kernel::Context::Irq;
        if (flag == 's')
            return kernel::Context::Softirq;
    }
    return kernel::Context::Thread;
}

/// `text` follows the hyphen after the thread's name.
bool takeColumns(Scanner text, Row &row)
{
    const auto pid = text.takeNumber();
    if (!pid || *pid > std::numeric_limits<std::int32_t>::max() || !text.skipBlanks())
        return false;
    if (const std::string_view tgid = text.takeParentheses(); !tgid.empty())
        row.thread.process = parseInteger(tgid);
    const bool bracketed = text.take("[");
    const auto cpu = text.takeNumber();
    if (!cpu || *cpu >= kMaxCores || (bracketed && !text.take("]")))
        return false;
    if (bracketed)
        text.skipBlanks();
    if (!text.rest().empty() && !isDigit(text.rest().front())) {
        const std::string_view flags = text.takeUpTo(' ');
        if (!bracketed && flags.size() < 3)
            return false; // The latency layout always has flags.
        row.context = contextIn(flags);
        text.skipBlanks();
    }
    if (!takeTime(text, row))
        return false;
    row.thread.id = static_cast<std::int64_t>(*pid);
    row.cpu = *cpu;
    takeEvent(text, row);
    return true;
}

} // namespace

std::optional<Row> parseRow(std::string_view line)
{
    // A name may hold anything, even what looks like the columns, so each hyphen is tried.
    std::optional<Row> found;
    for (std::size_t hyphen = line.find('-');
         hyphen < (found ? kernel::kMaxCommBytes + 1 : kMaxPrefixBytes);
         hyphen = line.find('-', hyphen + 1)) {
        Row row;
        row.mayBePerf = hyphen == 0 || line[hyphen - 1] == ' ' || line[hyphen - 1] == '/';
        if (takeColumns(Scanner(line.substr(hyphen + 1)), row)) {
            row.thread.name = trimmed(line.substr(0, hyphen));
            found = row;
        }
    }
    return found;
}

std::optional<std::uint64_t> parseOverrun(std::string_view line)
{
    if (!matchesPattern(line, "*CPU:* [LOST*EVENTS]") && !matchesPattern(line, "*CPU:* [*DROPPED]")
        && !matchesPattern(line, "#* CPU * buffer started*"))
        return std::nullopt;
    Scanner text(line);
    while (!text.rest().empty() && !text.take("CPU:") && !text.take("CPU "))
        text.take(text.rest().substr(0, 1));
    const auto cpu = text.takeNumber();
    return cpu < kMaxCores ? cpu : std::nullopt;
}

bool tellsOfOverwriting(std::string_view line)
{
    Scanner text(line);
    text.take("#");
    text.skipBlanks();
    // The latency layout has "# latency: 0 us, #4/4, CPU#0".
    if (text.take("latency:")) {
        text.takeUpTo('#');
        text.take("#");
    } else if (!text.take("entries-in-buffer/entries-written:")) {
        return false;
    }
    text.skipBlanks();
    const auto kept = text.takeNumber();
    return kept && text.take("/") && text.takeNumber() > kept;
}

bool resemblesRow(std::string_view line)
{
    return matchesPattern(line, "*-* [0??]*") || matchesPattern(line, "*next_pid=*")
        || matchesPattern(line, "*] ==> *") || matchesPattern(line, "* sched_*: *");
}

} // namespace cpt::ftrace
