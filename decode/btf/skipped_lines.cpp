#include "decode/btf/skipped_lines.h"

#include "decode/btf/translator.h"
#include "model/core/problem_kinds.h"

namespace cpt::btf {
namespace {

constexpr std::string_view kSeparators = ",;\t|";

/// Returns the words of `line`, whatever separates and quotes them.
std::vector<std::string_view> wordsOf(std::string_view line)
{
    std::vector<std::string_view> words;
    while (!line.empty()) {
        if (const std::string_view word = trimmed(takeField(line, ",;\t|\"' ")); !word.empty())
            words.push_back(word);
    }
    return words;
}

/// Returns whether the words look like a row, as titles, headings and footnotes do not.
bool resemblesRow(const std::vector<std::string_view> &words)
{
    constexpr std::size_t fewestFields = 5;
    if (words.size() < fewestFields)
        return false;
    const bool hasEvent = std::ranges::any_of(words, [](std::string_view word) {
        return equalsIgnoringCase(Translator::eventStartingWith(word), word);
    });
    return (isDigit(words.front().front()) || hasEvent)
        && std::ranges::any_of(words, Translator::knowsType);
}

/// Returns whether the words are column headings, which joined tables repeat.
bool isHeadings(const std::vector<std::string_view> &words)
{
    const auto has = [&](std::string_view heading) {
        return std::ranges::any_of(
            words, [&](std::string_view word) { return startsWithIgnoringCase(word, heading); });
    };
    return has("time") && has("source") && has("event") && !resemblesRow(words);
}

bool stopsBeforeEvent(std::string_view line)
{
    constexpr std::ptrdiff_t separatorsBeforeEvent = 6;
    line = line.substr(0, line.find_last_not_of(",;\t|\" ") + 1);
    return std::ranges::count_if(
               line, [](char letter) { return kSeparators.find(letter) != std::string_view::npos; })
        < separatorsBeforeEvent;
}

bool mayBeScheduling(const Row &row)
{
    if (!Translator::knowsType(row.type))
        return equalsIgnoringCase(Translator::eventStartingWith(row.event), row.event);
    // These events only comment on the events around them.
    const bool isRemark = matchesPattern(row.event, "*migration")
        || equalsIgnoringCase(row.event, "interrupt_suspended");
    return !isRemark && !equalsIgnoringCase(row.type, "SIG");
}

} // namespace

bool SkippedLines::isSpoiltRow(std::string_view line)
{
    if (line.find("###") == line.npos && line.find('!') == line.npos
        && line.find("#N/A") == line.npos)
        return false;
    const std::vector<std::string_view> words = wordsOf(line);
    const std::string_view time = words.front();
    return (time.find_first_not_of('#') == time.npos || time.ends_with('!') || time == "#N/A")
        && resemblesRow(words) && !stopsBeforeEvent(line);
}

void SkippedLines::addLine(std::string_view line, std::int64_t number)
{
    const std::vector<std::string_view> words = wordsOf(line);
    const bool isRow = resemblesRow(words);
    if (words.empty() || isHeadings(words) || (!hasRows() && !isRow))
        return;
    const bool startsAsRow = isDigit(words.front().front());
    if (m_pending && m_pending->problem.kind != ProblemKind::UnreadableRows)
        settle(m_latest);
    if (m_pending) {
        ++m_pending->problem.count;
        m_pending->mayBeRows |= isRow || startsAsRow;
        m_pending->mayBeCut = false;
    } else {
        m_pending = {problemAt(ProblemKind::UnreadableRows, number), isRow || startsAsRow,
                     startsAsRow && stopsBeforeEvent(line)};
    }
}

void SkippedLines::addUnreadable(const Row &row, std::int64_t number)
{
    if (equalsIgnoringCase(row.type, "SIG") && !row.target.empty() && !row.event.empty())
        m_problems.report(problemAt(ProblemKind::UnreadableValues, number, std::string(row.note)));
    else
        m_problems.report(problemAt(ProblemKind::UnreadableRows, number));
}

void SkippedLines::addUnknown(const Row &row, std::int64_t number)
{
    const std::string event = std::string(row.type) + ' ' + std::string(row.event);
    // Bare commas in the time have moved the fields along, so the time is wrong too.
    const bool isShifted =
        !Translator::knowsType(row.type) && Translator::knowsType(row.targetInstance);
    if (isShifted)
        m_problems.report({ProblemKind::UnreadableRows, {m_input.name(), std::to_string(number)}});
    else if (!mayBeScheduling(row))
        m_problems.report(problemAt(ProblemKind::UnknownEvents, number, event));
    else
        m_pending = {problemAt(ProblemKind::UnknownScheduling, number, event), true,
                     row.note.empty()
                         && Translator::eventStartingWith(row.event).size() > row.event.size()};
}

void SkippedLines::finish()
{
    std::optional<Pending> harmless;
    if (m_pending && (m_pending->mayBeCut || !m_pending->mayBeRows))
        harmless.swap(m_pending);
    settle(TimeRange::all().end);
    for (Problem &problem : m_undated.problems()) {
        if (m_timeFalls)
            problem.stretches.clear();
        m_problems.report(std::move(problem));
    }

    if (harmless && harmless->mayBeCut)
        m_problems.report({ProblemKind::EndsInRecord, {m_input.name()}, harmless->problem.first});
    else if (harmless)
        m_problems.report({ProblemKind::TextAfterRows, harmless->problem.arguments});
}

void SkippedLines::settle(Time next)
{
    std::optional<Pending> pending = std::exchange(m_pending, std::nullopt);
    if (!pending)
        return;
    const bool isUndated = pending->problem.kind == ProblemKind::UnreadableRows;
    if (isUndated)
        pending->problem.stretches = {{m_latest, next}};
    (isUndated ? m_undated : m_problems).report(std::move(pending->problem));
}

Problem SkippedLines::problemAt(ProblemKind kind, std::int64_t number, std::string detail) const
{
    return {kind,
            {m_input.name(), std::to_string(number), std::move(detail)},
            hasRows() ? std::optional(m_latest) : std::nullopt,
            1,
            {{m_latest, m_latest}}};
}

} // namespace cpt::btf
