#include "model/text/causes/miss_words.h"

#include "model/analysis/query/table_values.h"
#include "model/analysis/tables/miss_tables.h"
#include "model/text/causes/explanation_words.h"
#include "model/text/causes/root_words.h"
#include "model/text/check_words.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QCoreApplication>
#include <QLocale>

namespace cpt::text {
namespace {

class MissTeller {
    Q_DECLARE_TR_FUNCTIONS(MissTeller)

public:
    MissTeller(const MissGroup &group, const Capture &capture) : m_group(group), m_capture(capture)
    {
    }

    QString title() const
    {
        const int jobs = plural(m_group.jobs);
        const std::array<QString, kMissKindNames.size()> patterns{
            tr("%Ln late job(s) of %1: %2", nullptr, jobs),
            tr("%Ln job(s) of %1 over budget: %2", nullptr, jobs),
            tr("%Ln outlier(s) of %1: %2", nullptr, jobs)};
        return patterns[indexOf(m_group.kind)].arg(nameInProse(m_group.entity, m_capture), cause());
    }

    QString worst() const
    {
        return tr("%1: %2").arg(nameInProse(m_group.entity, m_capture), cause());
    }

    GroupText tell() const
    {
        GroupText words{title()};
        if (m_group.explanation) {
            ExplanationText story = text::tell(*m_group.explanation, m_capture);
            words.headline = story.headline.plain();
            words.sentence = std::move(story.headline);
            words.sentence.append(story.root);
        } else if (m_group.cause) {
            words.sentence.append(jobSentence(m_group.worst, m_capture));
            addRoot(m_group.findings, m_capture, words.sentence);
        } else {
            words.sentence.append(
                tr("These are the lesser of too many to explain. Choose a shorter "
                   "range to see their causes."));
        }
        for (const Distinction &each : m_group.distinctions)
            words.evidence.append(
                tr("Evidence, not proof: %1.").arg(distinction(each, words.evidence)));
        return words;
    }

    static QString summary(const Misses &misses)
    {
        std::array<std::int64_t, kMissKindNames.size()> jobs{};
        std::array<std::int64_t, kMissKindNames.size()> groups{};
        for (const MissGroup &group : misses.groups) {
            jobs[indexOf(group.kind)] += group.jobs;
            groups[indexOf(group.kind)] += group.cause ? 1 : 0;
        }
        const auto count = [&](MissKind kind) { return plural(jobs[indexOf(kind)]); };
        const std::array<QString, kMissKindNames.size()> subjects{
            tr("%Ln late job(s)", nullptr, count(MissKind::Deadline)),
            tr("%Ln job(s) over budget", nullptr, count(MissKind::Budget)),
            tr("%Ln outlier(s)", nullptr, count(MissKind::Outlier))};
        QStringList sentences;
        for (std::size_t kind = 0; kind < jobs.size(); ++kind) {
            if (jobs[kind] > 0)
                sentences << tr("%1, with %Ln cause(s).", nullptr, plural(groups[kind]))
                                 .arg(subjects[kind]);
        }
        if (jobs[indexOf(MissKind::Outlier)] > 0)
            sentences << tr(
                "An outlier is far longer than the other jobs of a task that has no deadline.");
        if (sentences.isEmpty() && misses.otherBreaches.empty())
            return tr("No job that was seen is late, over budget or an outlier.");
        return sentences.join(u' ');
    }

private:
    QString cause() const
    {
        if (!m_group.cause)
            return tr("not explained");
        QString words = term({"cause"}, kCauseNames[indexOf(*m_group.cause)]);
        if (m_group.root == m_group.entity)
            return words;
        return m_group.root == EntityId::None
            ? tr("%1, root unknown").arg(words)
            : tr("%1, root %2").arg(words, nameInProse(m_group.root, m_capture));
    }

    QString distinction(const Distinction &found, Prose &prose) const
    {
        QString subject = found.jobs < found.jobsTried
            ? tr("%1 of %2").arg(amount(found.jobs), amount(found.jobsTried))
            : found.jobs == 1 ? tr("this job")
            : found.jobs == 2 ? tr("both")
                              : tr("all %1").arg(amount(found.jobs));
        if (found.jobsTried < m_group.jobs)
            subject = tr("%1 that were sampled").arg(subject);
        const bool onTime = m_group.kind == MissKind::Deadline;
        const QString others = m_group.usualIsSample
            ? (onTime ? tr("%1 of %2 sampled on-time jobs did")
                      : tr("%1 of %2 sampled usual jobs did"))
            : (onTime ? tr("%1 of %2 on-time jobs did") : tr("%1 of %2 usual jobs did"));
        return trait(found, subject, prose) + QStringLiteral("; ")
            + others.arg(amount(found.usual), amount(found.usualTried));
    }

    QString trait(const Distinction &found, const QString &subject, Prose &prose) const
    {
        if (found.kind == Distinction::Kind::Core)
            return tr("%1 started on %2").arg(subject, from(m_capture.cores[found.core].name));
        if (found.kind == Distinction::Kind::Event)
            return tr("%1 followed the event %2")
                .arg(subject, from(m_capture.channels[found.channel].name));
        const QString least = duration(found.least, m_capture.timeBase);
        const QString name =
            prose.mention(nameInProse(found.end.entity, m_capture), {found.end.entity});
        if (found.kind == Distinction::Kind::Followed)
            return found.least <= Duration(1)
                ? tr("%1 followed %2").arg(subject, name)
                : tr("%1 followed over %3 of %2").arg(subject, name, least);
        if (found.end == PathEnd{m_group.entity})
            return tr("%1 ran for %2 or more").arg(subject, least);
        return (found.end.entity == m_group.entity
                    ? tr("%1 waited for %2 or more").arg(subject, least)
                    : tr("%1 lost %3 or more to %2").arg(subject, name, least));
    }

    const MissGroup &m_group;
    const Capture &m_capture;
};

} // namespace

GroupText tell(const MissGroup &group, const Capture &capture)
{
    return MissTeller(group, capture).tell();
}

QString worstOf(const MissGroup &group, const Capture &capture)
{
    return MissTeller(group, capture).worst();
}

ResultTable groupsInWords(const Misses &misses, const Capture &capture)
{
    const auto cell = [](QString words) {
        return unlessEmpty(words.replace(QChar::Nbsp, u' ').toStdString());
    };
    ResultTable table = groupTable(misses, capture);
    table.columns.insert(table.columns.end(), {{"sentence"}, {"evidence"}});
    auto row = table.rows.begin();
    for (const MissGroup &group : misses.groups) {
        const GroupText words = tell(group, capture);
        append(*row++, cell(words.sentence.plain()), cell(words.evidence.plain()));
    }
    for (const Check &check : misses.otherBreaches)
        append(*row++, cell(checkFinding(check, capture)), TableValue{});
    return table;
}

ResultTable groupsForPeople(const Misses &misses, const Capture &capture)
{
    const ResultTable all = groupsInWords(misses, capture);
    const bool areAllLate = misses.otherBreaches.empty()
        && (misses.groups.empty() || misses.groups.back().kind == MissKind::Deadline);
    ResultTable table;
    table.rows.resize(all.rows.size());
    for (const std::string_view key : {"jobs", "name", "miss", "cause", "root", "sentence"}) {
        if (key == "miss" && areAllLate)
            continue;
        const auto column = std::ranges::find(all.columns, key, &Column::key);
        table.columns.push_back(*column);
        for (std::size_t row = 0; row < all.rows.size(); ++row)
            table.rows[row].push_back(
                all.rows[row][static_cast<std::size_t>(column - all.columns.begin())]);
    }
    for (std::size_t row = 0; row < misses.groups.size(); ++row) {
        table.rows[row].front().violation = misses.groups[row].kind != MissKind::Outlier;
        if (const auto *evidence = std::get_if<std::string>(&all.rows[row].back().value))
            std::get<std::string>(table.rows[row].back().value) += '\n' + *evidence;
    }
    return table;
}

QString missSummary(const Misses &misses)
{
    return MissTeller::summary(misses);
}

} // namespace cpt::text
