#include "app/cli/terminal.h"

#include "app/cli/interruption.h"
#include "app/cli/outputs.h"
#include "app/platform.h"
#include "app/session/cache.h"
#include "app/session/output_guard.h"
#include "app/session/progress_words.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/settings/entity_matcher.h"
#include "model/core/error_codes.h"
#include "model/core/short_names.h"
#include "model/text/messages.h"
#include "model/text/net_wording.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>

#include <iostream>

namespace cpt::cli {
namespace {

struct Terminal {
    Q_DECLARE_TR_FUNCTIONS(Terminal)
};

OpenedCapture openGuarded(const Invocation &invocation)
{
    ResolvedRequest request(invocation.request);
    refuseToOverwrite(request.sources(), invocation.output);
    return {std::move(request), TerminalProgress()};
}

/// Notes whether anything is written to standard output during this object's lifetime.
class OutputWatch final : public std::streambuf {
public:
    OutputWatch() : m_target(std::cout.rdbuf(this)) {}
    ~OutputWatch() override
    {
        const std::ios::iostate state = std::cout.rdstate(); // Setting a buffer clears the state.
        std::cout.rdbuf(m_target);
        std::cout.setstate(state);
    }
    OutputWatch(const OutputWatch &) = delete;
    OutputWatch &operator=(const OutputWatch &) = delete;

    bool sawOutput() const { return m_sawOutput; }

private:
    std::streamsize xsputn(const char *text, std::streamsize count) override
    {
        m_sawOutput = true;
        return m_target->sputn(text, count);
    }
    int overflow(int letter) override
    {
        m_sawOutput = true;
        return m_target->sputc(traits_type::to_char_type(letter));
    }
    int sync() override { return m_target->pubsync(); }

    std::streambuf *m_target;
    bool m_sawOutput = false;
};

/// Damage in a cached store may show only when a query reaches it. The command then starts again,
/// unless it has begun to print or has used up a pipe.
ExitStatus runMendingCache(const Invocation &invocation)
{
    {
        const OutputWatch watch;
        try {
            return invocation.command(invocation);
        } catch (const Failure &) {
            if (!Cache::dropEntryIfDamaged() || watch.sawOutput() || isPipe(invocation.baseline)
                || std::ranges::any_of(invocation.request.inputs, isPipe))
                throw;
        }
    }
    return invocation.command(invocation);
}

} // namespace

ExitStatus execute(const Invocation &invocation)
{
    catchInterruptions();
    try {
        prepareOutput(invocation);
        const ExitStatus status = runMendingCache(invocation);
        if (!std::cout.flush())
            throw cannotWrite("stdout");
        return status;
    } catch (...) {
        printNotice(QStringLiteral("counterpoint: ") + text::describeCurrentException());
        return interruption().requested() ? static_cast<ExitStatus>(interruptedStatus())
                                          : BadUsageOrInput;
    }
}

QString plainly(const text::Prose &prose)
{
    return prose.plain().replace(QChar::Nbsp, u' ');
}

void printLine(const QString &line)
{
    std::cout << line.toStdString() << '\n';
}

void printNotice(const QString &line)
{
    std::cerr << line.toStdString() << '\n';
}

void printProblems(const Capture &capture)
{
    for (const Problem &problem : capture.problems)
        printNotice(text::from(text::noticeOf(problem)));
    if (const QString caveats = text::ruleCaveats(capture);
        settingsOf(capture).net && !caveats.isEmpty())
        printNotice(caveats);
}

void printIfSimulated(const Capture &capture)
{
    if (capture.simulated)
        printLine(text::simulatedLabel());
}

void printConfig(const Capture &capture)
{
    const std::string &config = settingsOf(capture).config;
    printLine(config.empty() ? Terminal::tr("No config was read.")
                             : Terminal::tr("Config: %1").arg(text::from(printable(config))));
}

void printConfigs(const Capture &before, const Capture &after)
{
    const auto nameOf = [](const Capture &capture) {
        const std::string &config = settingsOf(capture).config;
        return config.empty() ? Terminal::tr("none") : text::from(printable(config));
    };
    if (settingsOf(before).config == settingsOf(after).config)
        printConfig(after);
    else
        printLine(Terminal::tr("Config before: %1; after: %2").arg(nameOf(before), nameOf(after)));
}

EntityId entityNamed(const Capture &capture, const std::string &name)
{
    constexpr std::size_t mostListed = 8;
    std::vector<EntityId> matches = EntityMatcher(capture).matching(name);
    if (matches.empty())
        throw Failure(ErrorCode::UnknownTask, {name, nearestEntityName(capture, name)});
    if (matches.size() == 1)
        return matches.front();

    matches.resize(std::min(matches.size(), mostListed));
    const auto labels = shortEntityLabels(capture);
    std::string list;
    for (const EntityId id : matches)
        list += (list.empty() ? "\"" : ", \"") + labels[id] + '"';
    throw Failure(ErrorCode::AmbiguousTask, {name, list});
}

TerminalProgress::TerminalProgress(Work work) : Progress{interruption()}
{
    if (!platform::errorsGoToTerminal())
        return;
    const std::array titles{Terminal::tr("Importing…"), Terminal::tr("Writing the report…"),
                            Terminal::tr("Exporting…")};
    listener = thinnedOut([this, title = titles[indexOf(work)]](double fraction) {
        QString line = title;
        if (fraction > 0)
            line = Terminal::tr("%1 %2%").arg(title).arg(static_cast<int>(100 * fraction));
        if (const auto left = m_timeLeft.update(fraction, TimeLeft::Clock::now()))
            line = Terminal::tr("%1, %2").arg(line, timeLeftWords(left));
        if (line != std::exchange(m_shown, line))
            std::cerr << "\r\033[K" + line.toStdString();
    });
}

TerminalProgress::~TerminalProgress()
{
    if (!m_shown.isEmpty())
        std::cerr << "\r\033[K";
}

OpenStore::OpenStore(const Invocation &invocation)
    : m_opened(openGuarded(invocation)), m_store(m_opened.storePath())
{
    m_store.setCancellation(interruption());
    m_store.configure(config().settings);
    if (!invocation.flagWithUnit.empty() && capture().timeBase != TimeBase::Nanoseconds)
        throw Failure(ErrorCode::TimeWithoutRate, {invocation.flagWithUnit});
    const TimeRange span = capture().span;
    if (invocation.range.end <= span.start || invocation.range.start > span.end)
        throw Failure(ErrorCode::EmptyRange,
                      {text::instant(span.start, capture().timeScale()).toStdString(),
                       text::instant(span.end, capture().timeScale()).toStdString()});
}

} // namespace cpt::cli
