#include "app/report/report.h"

#include "app/report/comparison_section.h"
#include "app/report/html.h"
#include "model/analysis/explanation_tables.h"
#include "model/analysis/tables.h"
#include "widgets/text/analysis_titles.h"
#include "widgets/text/explanation_words.h"
#include "widgets/text/messages.h"
#include "widgets/text/narration.h"
#include "widgets/text/numbers.h"
#include "widgets/text/vocabulary.h"
#include "widgets/timeline/picture.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>

namespace cpt {
namespace {

constexpr int kPictureWidth = 1240;
constexpr double kPictureScale = 1.5;
constexpr int kMostLateJobs = 5;

class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    Report(Store &store, TimeRange range)
        : m_store(store),
          m_capture(store.capture()),
          m_range(range),
          m_subject(store, range),
          m_statistics(m_subject.statistics())
    {
    }

    QByteArray build(const std::optional<Run> &baseline)
    {
        addVerdict();
        addHealth();
        if (baseline)
            m_body += comparisonSection(*baseline,
                                        {m_store.sharedCapture(), m_subject.sharedStatistics()});
        addHeading(tr("Timeline"));
        addPicture(m_range, EntityId::None, tr("Over %1.").arg(rangeText()));
        addLateJobs();
        addFigures();

        QFile page(QStringLiteral(":/report/template.html"));
        page.open(QIODevice::ReadOnly);
        const QString footer =
            tr("Made by Counterpoint %1 from a capture in the format \"%2\".")
                .arg(QCoreApplication::applicationVersion(), text::from(m_capture.format));
        return Html::fill(
                   QString::fromUtf8(page.readAll()),
                   {{QStringLiteral("language"), Html::text(tr("en", "the report's language tag"))},
                    {QStringLiteral("title"), Html::text(text::from(m_capture.source))},
                    {QStringLiteral("body"), m_body},
                    {QStringLiteral("footer"), Html::text(footer)}})
            .toUtf8();
    }

private:
    QString rangeText() const { return text::range(m_range, m_capture.span, m_capture.timeBase); }
    void addHeading(const QString &title) { m_body += Html::element("h2", title); }
    void addNote(const QString &note) { m_body += Html::element("p", note, "muted"); }
    void addTable(const ResultTable &table) { m_body += Html::table(table, m_capture.timeBase); }

    void addVerdict()
    {
        Html facts = Html::text(text::overview(m_capture));
        if (m_capture.simulated)
            facts += Html::element("span", text::simulatedLabel(), "chip");
        m_body += Html::element("p", facts, "muted");
        const bool broken = m_statistics.misses().value_or(0) > 0 || !allPass(m_statistics.budgets);
        m_body += Html::element("p", text::verdict(m_statistics, m_capture),
                                broken ? "verdict late" : "verdict");
        addNote(tr("All figures cover %1.").arg(rangeText()));
    }

    void addHealth()
    {
        addHeading(tr("Capture health"));
        if (m_capture.problems.empty())
            m_body += Html::element("p", tr("Nothing is wrong with this capture."));
        else
            addTable(problemTable(m_capture, text::describeInUtf8));
    }

    void addPicture(TimeRange range, EntityId highlighted, QString caption)
    {
        const TimelinePicture picture(
            m_store, m_statistics,
            {.range = range, .width = kPictureWidth, .highlighted = highlighted});
        if (const std::size_t omitted = picture.lanesLeftOut())
            caption += u' ' + tr("%Ln lane(s) did not fit.", nullptr, static_cast<int>(omitted));
        m_body += Html::picture(picture.toPng(kPictureScale), caption);
    }

    void addLateJobs()
    {
        int shown = 0;
        for (const EntityId id : m_capture.entities.ids()) {
            const EntityStatistics &own = m_statistics.entities[id];
            if (own[Parameter::Rt].count == 0 || own.misses.value_or(0) == 0
                || shown == kMostLateJobs)
                continue;
            const Inspection worst = inspectJob(m_store, id, own[Parameter::Rt].greatestAt);
            if (!worst.job || !worst.job->complete()
                || !worst.job->misses(m_capture.entities[id].deadline))
                continue;
            ++shown;
            addHeading(tr("The worst job of %1").arg(text::from(m_capture.entities[id].name)));
            addExplanation(*worst.job, *worst.span());
        }
    }

    void addExplanation(const Job &job, TimeRange span)
    {
        const Explanation explanation =
            explain(m_store, job, findReference(m_store, job.entity, basisFor(job), m_range));
        const text::Story story = text::tell(explanation, m_capture);
        m_body += Html::element("p", Html::element("strong", story.headline.plain()));
        m_body += Html::element("p", story.evidence.plain());
        addPicture(padded(span, 0.25), job.entity, text::jobParts(job, m_capture));

        Html tables;
        for (const ResultTable &table : tablesForPeople(explanation, m_capture))
            tables += Html::table(table, m_capture.timeBase);
        m_body += Html::element("div", tables, "abreast");
        addNote(story.basis.plain());
        if (hasDoubtfulCounts(explanation))
            addNote(text::qualityLegend());
    }

    void addFigures()
    {
        for (const Analysis &analysis : analyses()) {
            if (!analysis.applies(m_capture))
                continue;
            const text::AnalysisWords words = text::wordsFor(analysis, m_capture);
            const ResultTable table = analysis.compute(m_subject);
            addHeading(words.title);
            if (!table.rows.empty())
                addTable(table);
            addNote(table.rows.empty() ? words.whenEmpty : words.note);
        }
        if (!m_capture.hookCosts.empty()) {
            addHeading(tr("What the agent itself costs"));
            addTable(hookCostList(m_capture));
            addNote(tr("Each slice includes about one hook."));
        }
        if (!m_capture.channels.empty()) {
            addHeading(tr("Channels, over the whole capture"));
            addTable(channelList(m_store));
        }
    }

    Store &m_store;
    const Capture &m_capture;
    TimeRange m_range;
    Subject m_subject;
    const Statistics &m_statistics;
    Html m_body;
};

} // namespace

QByteArray buildReport(Store &store, TimeRange range, const std::optional<Run> &baseline)
{
    return Report(store, range).build(baseline);
}

} // namespace cpt
