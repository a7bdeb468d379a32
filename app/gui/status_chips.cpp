#include "app/gui/status_chips.h"

#include "app/gui/workbench.h"
#include "model/analysis/statistics.h"
#include "widgets/text/narration.h"

#include <QBoxLayout>
#include <QStyle>
#include <QToolButton>

namespace cpt {
namespace {

void setFlag(QWidget &chip, const char *flag, bool on)
{
    chip.setProperty(flag, on);
    chip.style()->unpolish(&chip);
    chip.style()->polish(&chip);
}

int plural(std::int64_t count)
{
    return static_cast<int>(std::min<std::int64_t>(count, std::numeric_limits<int>::max()));
}

bool hasRules(const Capture &capture, const Statistics &statistics)
{
    return !statistics.budgets.empty()
        || std::any_of(capture.entities.begin(), capture.entities.end(),
                       [](const Entity &entity) { return entity.deadline.has_value(); });
}

} // namespace

StatusChips::StatusChips(QWidget *parent)
    : QWidget(parent), m_verdict(new QToolButton), m_health(new QToolButton)
{
    m_verdict->setObjectName(QStringLiteral("verdict"));
    m_health->setObjectName(QStringLiteral("health"));
    m_health->setToolTip(tr("Capture health. Click to list its problems."));

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addStretch(1);
    for (QToolButton *chip : {m_verdict, m_health}) {
        chip->setCursor(Qt::PointingHandCursor);
        layout->addWidget(chip);
    }
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    connect(m_verdict, &QToolButton::clicked, this, &StatusChips::openVerdict);
    connect(m_health, &QToolButton::clicked, this,
            [this] { m_workbench->showTab(Workbench::Problems); });
}

void StatusChips::follow(Workbench &workbench)
{
    m_workbench = &workbench;
    connect(m_workbench, &Workbench::settingsApplied, this, &StatusChips::refresh);
    connect(m_workbench, &Workbench::statisticsComputed, this, &StatusChips::showVerdict);
    refresh();
}

void StatusChips::refresh()
{
    const Capture &capture = *m_workbench->session().capture();
    m_health->setText(text::health(capture));
    setFlag(*m_health, "doubtful",
            !capture.problems.empty()
                && severityOf(capture.problems.front().trouble) != Severity::Note);
    m_verdict->setVisible(!capture.entities.empty());
    showVerdict();
}

void StatusChips::showVerdict()
{
    const Capture &capture = *m_workbench->session().capture();
    const std::shared_ptr<const Statistics> statistics = m_workbench->statistics();
    m_verdict->setEnabled(statistics != nullptr);
    if (!statistics) {
        m_verdict->setText(tr("Checking deadlines…"));
        return setFlag(*m_verdict, "violated", false);
    }

    const std::optional<std::int64_t> misses = statistics->misses();
    const std::int64_t broken = countOf(statistics->budgets, Outcome::Failed);
    const std::int64_t unknown = countOf(statistics->budgets, Outcome::Unevaluated);
    const bool violated = misses > 0 || broken > 0;
    const bool allJudged = std::ranges::none_of(capture.entities.ids(), [&](EntityId id) {
        return capture.entities[id].deadline && !capture.isIdle(id)
            && !statistics->entities[id].misses;
    });
    QStringList parts;
    if (misses > 0)
        parts << tr("%Ln deadline(s) missed", nullptr, plural(misses.value_or(0)));
    else if (misses && !violated)
        parts << (statistics->lossy.empty() && allJudged ? tr("Deadlines met")
                                                         : tr("No miss seen"));
    if (broken > 0)
        parts << tr("%Ln budget(s) broken", nullptr, plural(broken));
    else if (unknown > 0)
        parts << tr("%Ln budget(s) not evaluated", nullptr, plural(unknown));
    else if (!statistics->budgets.empty() && !violated)
        parts << tr("Budgets kept");
    if (parts.isEmpty())
        parts << (hasRules(capture, *statistics) ? tr("Deadlines not evaluated")
                                                 : tr("Set deadlines…"));
    // The toolbar has room only for the gravest news. The tooltip tells all.
    if (misses > 0 || unknown > 0)
        parts = QStringList{misses > 0 ? parts.front() : parts.back()};

    m_verdict->setText(parts.join(QStringLiteral(" · ")));
    m_verdict->setToolTip(
        QStringLiteral("<p>%1 %2</p>")
            .arg(text::verdict(*statistics, capture).toHtmlEscaped(),
                 violated ? tr("Click to see why the worst happened.") : QString()));
    setFlag(*m_verdict, "violated", violated);
}

void StatusChips::openVerdict()
{
    if (hasRules(*m_workbench->session().capture(), *m_workbench->statistics()))
        m_workbench->showWorstViolation();
    else
        emit rulesWanted();
}

} // namespace cpt
