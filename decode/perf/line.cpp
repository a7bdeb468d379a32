#include "decode/perf/line.h"

#include "decode/linux/threads.h"

#include <limits>

namespace cpt::perf {
namespace {

constexpr auto kNowhere = std::string_view::npos;
constexpr std::string_view kUnknown = "[unknown]";

/// No real period is longer, and sums of these stay far from overflowing.
constexpr std::uint64_t kMaxPeriod = std::uint64_t{1} << 48U;

std::string_view takeFirstWord(std::string_view &text)
{
    const std::string_view word = text.substr(0, text.find(' '));
    text = trimmed(text.substr(word.size()));
    return word;
}

std::string_view takeLastWord(std::string_view &text)
{
    const std::string_view word = text.substr(text.rfind(' ') + 1);
    text = trimmed(text.substr(0, text.size() - word.size()));
    return word;
}

std::optional<Time> parseSeconds(std::string_view text)
{
    const std::size_t point = text.find('.');
    if (point == kNowhere || !isDigit(text.front()))
        return std::nullopt;
    if (const std::size_t decimals = text.size() - point - 1; decimals != 6 && decimals != 9)
        return std::nullopt;
    const auto time = parseDecimalTime(text, 1000 * kNsPerSecond);
    return time ? std::optional(Time(*time)) : std::nullopt;
}

/// Parses what lies before the time's colon. It reads backwards, since a name may hold anything.
std::optional<Line> parseOrigin(std::string_view text)
{
    const std::optional<Time> time = parseSeconds(takeLastWord(text));
    if (!time)
        return std::nullopt;
    std::optional<std::uint64_t> cpu;
    std::string_view word = takeLastWord(text);
    if (word.starts_with('[') && word.ends_with(']')) {
        const std::string_view number = word.substr(1, word.size() - 2);
        cpu = parseDigits(number);
        if (!cpu && number != "-01")
            return std::nullopt;
        word = takeLastWord(text);
    }
    const std::optional<ThreadIds> ids = parseIds(word);
    if (!ids || word.find(':') != kNowhere)
        return std::nullopt;
    const bool unnamed = text.starts_with(':') && parseInteger(text.substr(1));
    return Line{
        .comm = unnamed ? "" : text, .tid = ids->tid, .cpu = cpu, .time = *time, .pid = ids->pid};
}

bool parseEvent(std::string_view text, Line &line)
{
    if (text.starts_with(Line::kRecordPrefix)) {
        line.event = text.substr(0, text.find_first_of(" :("));
        line.rest = trimmed(text.substr(line.event.size()));
        return true;
    }
    std::string_view word = takeFirstWord(text);
    line.period = parseDigits(word);
    if (line.period)
        word = takeFirstWord(text);
    line.event = word.substr(0, word.size() - 1);
    line.rest = text;
    return word.size() > 1 && word.ends_with(':') && line.period.value_or(0) <= kMaxPeriod;
}

/// A probe is named after its function, which may be spelt with only such letters.
bool hasModifiersAfter(std::string_view event, std::size_t colon)
{
    return event.find_first_not_of("ukhIGHpPSDWebR", colon + 1) == kNowhere
        && (!event.starts_with("probe") || colon != event.find(':'));
}

/// Returns "cycles" for "cycles:u", "cycles/period=1/" and "cpu_core/cycles/".
std::string_view baseOf(std::string_view event)
{
    const std::size_t slash = event.find('/');
    if (slash != kNowhere) {
        const std::string_view terms = event.substr(slash + 1);
        const std::string_view first = terms.substr(0, terms.find_first_of(",/"));
        if (!first.empty() && first.find('=') == kNowhere)
            return first;
    }
    return event.substr(0, event.find_first_of(":/"));
}

/// Takes "(module)" from the end. Both it and the function before it may hold brackets.
std::string_view takeModule(std::string_view &text)
{
    if (!text.ends_with(')'))
        return {};
    int depth = 0;
    for (std::size_t at = text.size(); at-- > 0;) {
        depth += static_cast<int>(text[at] == ')') - static_cast<int>(text[at] == '(');
        if (depth > 0)
            continue;
        if (at > 0 && text[at - 1] != ' ')
            break;
        const std::string_view module = text.substr(at + 1, text.size() - at - 2);
        text = trimmed(text.substr(0, at));
        return module;
    }
    return {};
}

} // namespace

std::optional<Line> parseLine(std::string_view text)
{
    constexpr std::size_t longestOrigin = 256;
    text = trimmed(text);
    std::optional<Line> found;
    for (std::size_t colon = text.find(": "); colon < longestOrigin;
         colon = text.find(": ", colon + 1)) {
        if (auto line = parseOrigin(text.substr(0, colon));
            line && parseEvent(trimmed(text.substr(colon + 1)), *line)) {
            found = line;
            if (colon >= kernel::kMaxCommBytes)
                break; // An earlier match may be only a name that looks like an origin.
        }
    }
    return found;
}

std::optional<ThreadIds> parseIds(std::string_view text)
{
    const auto parseId = [](std::string_view digits) -> std::optional<std::int64_t> {
        if (digits == "-1")
            return Line::kReapedThread;
        const auto id = parseDigits(digits);
        if (!id || *id > std::numeric_limits<std::int32_t>::max())
            return std::nullopt;
        return static_cast<std::int64_t>(*id);
    };
    const std::size_t sign = text.find_first_of("/:");
    const auto pid = sign == kNowhere ? std::nullopt : parseId(text.substr(0, sign));
    const auto tid = parseId(text.substr(sign + 1));
    if (!tid || (sign != kNowhere && !pid))
        return std::nullopt;
    return ThreadIds{pid, *tid};
}

std::optional<ThreadIds> subjectOf(const Line &line)
{
    if (line.event == kCommRecord)
        return parseIds(line.rest.substr(line.rest.rfind(':') + 1));
    // The rest is "(pid:tid):(parent's pid:tid)".
    if ((line.event == "PERF_RECORD_FORK" || line.event == "PERF_RECORD_EXIT")
        && line.rest.starts_with('('))
        return parseIds(line.rest.substr(1, line.rest.find(')') - 1));
    return std::nullopt;
}

bool ProbeGroups::hasCount(const Line &line)
{
    const std::pair origin(line.tid, line.time);
    if (line.event.starts_with("probe") && line.rest.starts_with('('))
        m_leader = origin;
    return line.period && m_leader == origin && tracepointOf(line.event).empty();
}

std::string_view tracepointOf(std::string_view event)
{
    const std::size_t colon = event.find(':');
    if (colon == kNowhere || hasModifiersAfter(event, colon))
        return {};
    event.remove_prefix(colon + 1);
    return event.substr(0, event.find(':'));
}

std::string plainName(std::string_view event)
{
    const std::size_t colon = event.rfind(':');
    if (colon == kNowhere || !hasModifiersAfter(event, colon))
        return std::string(event);
    std::string name(event.substr(0, colon + 1));
    for (const char modifier : event.substr(colon + 1)) {
        if (modifier == 'u' || modifier == 'k' || modifier == 'h')
            name += modifier;
    }
    if (name.ends_with(':'))
        name.pop_back();
    return name;
}

bool isClock(std::string_view event)
{
    return baseOf(event) == "task-clock" || baseOf(event) == "cpu-clock";
}

bool isSoftware(std::string_view event)
{
    const std::string_view base = baseOf(event);
    return isClock(event) || base.ends_with("faults") || base.ends_with("migrations")
        || base.ends_with("-switches") || base == "cs" || !tracepointOf(event).empty();
}

bool alwaysAdvances(std::string_view event)
{
    constexpr std::array events{"cycles",       "cpu-cycles", "ref-cycles",
                                "instructions", "branches",   "branch-instructions"};
    // A slice may lie wholly in the kernel, but never wholly outside it.
    const std::size_t end = event.find_last_of(":/");
    const std::string_view modifiers = end == kNowhere ? "" : event.substr(end + 1);
    const bool seesKernel =
        modifiers.find('k') != kNowhere || modifiers.find_first_of("uh") == kNowhere;
    return isClock(event) || (seesKernel && std::ranges::count(events, baseOf(event)) > 0);
}

std::optional<Frame> parseFrame(std::string_view text)
{
    text = trimmed(text);
    const std::string_view address = takeFirstWord(text);
    const std::optional<std::uint64_t> number = parseDigits(address, 16);
    if (!number)
        return std::nullopt;

    const std::string_view module = takeModule(text);
    Frame frame{.inlined = module == "inlined", .address = *number, .path = std::string(module)};
    if (module != kUnknown && !frame.inlined)
        frame.place.module = module.substr(module.rfind('/') + 1);
    if (text != kUnknown)
        frame.place.function = text.substr(0, text.rfind("+0x"));
    if (frame.place.function.empty() && frame.place.module.empty())
        frame.place.function.append("0x").append(address);
    return frame;
}

void addSourceLine(std::string_view text, CodePlace &place)
{
    text = trimmed(text);
    takeModule(text); // "(inlined)" or "(discriminator 1)".
    const std::size_t colon = text.rfind(':');
    const auto line = colon == kNowhere ? std::nullopt : parseInteger(text.substr(colon + 1));
    if (line && *line > 0) {
        place.file = text.substr(0, colon);
        place.line = *line;
    }
}

} // namespace cpt::perf
