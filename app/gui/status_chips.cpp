#include "app/gui/status_chips.h"

#include "app/gui/workbench.h"
#include "model/analysis/checks/statistics.h"
#include "model/text/narration.h"

#include <QToolButton>

namespace cpt {
namespace {

void setFlag(QWidget &chip, const char *flag, bool on)
{
    chip.setProperty(flag, on);
    restyle(chip);
}

int plural(std::int64_t count)
{
    return static_cast<int>(std::min<std::int64_t>(count, std::numeric_limits<int>::max()));
}

/// Returns only the most serious results, as the toolbar has little room. The tooltip has the rest.
QString chipText(const Statistics &statistics)
{
    const std::int64_t misses = statistics.misses().value_or(0);
    const std::int64_t broken = countOf(statistics.budgets, Outcome::Failed);
    const std::int64_t open = countOf(statistics.deadlines, Outcome::Unevaluated)
        + countOf(statistics.budgets, Outcome::Unevaluated)
        + countOf(statistics.chainLimits, Outcome::Unevaluated);
    const std::int64_t lateChains =
        std::ranges::count_if(statistics.chains, [&](const ChainResult &chain) {
            return std::ranges::any_of(statistics.chainLimits, [&](const Check &check) {
                return check.name == chain.rule.name && check.outcome == Outcome::Failed;
            });
        });
    QStringList parts;
    if (misses > 0)
        parts << StatusChips::tr("%Ln deadline(s) missed", nullptr, plural(misses));
    if (broken > 0)
        parts << StatusChips::tr("%Ln budget(s) broken", nullptr, plural(broken));
    if (lateChains > 0)
        parts << StatusChips::tr("%Ln chain(s) late", nullptr, plural(lateChains));
    if (parts.isEmpty() && open > 0)
        parts << StatusChips::tr("%Ln rule(s) not evaluated", nullptr, plural(open));
    if (parts.isEmpty()) {
        if (!statistics.deadlines.empty())
            parts << StatusChips::tr("Deadlines met");
        if (!statistics.budgets.empty())
            parts << StatusChips::tr("Budgets kept");
        if (!statistics.chainLimits.empty())
            parts << StatusChips::tr("Chains on time");
    }
    return parts.isEmpty() ? StatusChips::tr("Set deadlines…") : parts.join(QStringLiteral(" · "));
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
            [this] { m_workbench->drawer().showTab(Drawer::Problems); });
}

void StatusChips::follow(Workbench &workbench)
{
    m_workbench = &workbench;
    connect(&workbench.session(), &Session::captureChanged, this, &StatusChips::refresh);
    connect(&workbench.session(), &Session::statisticsChanged, this, &StatusChips::showVerdict);
    refresh();
}

void StatusChips::refresh()
{
    const Capture &capture = m_workbench->capture();
    // Beside a red verdict, "No problems" would read as a contradiction.
    m_health->setText(capture.problems.empty() ? tr("Capture intact") : text::health(capture));
    setFlag(*m_health, "doubtful",
            !capture.problems.empty()
                && severityOf(capture.problems.front().kind) != Severity::Note);
    m_verdict->setVisible(!capture.entities.empty());
    showVerdict();
}

void StatusChips::showVerdict()
{
    const Capture &capture = m_workbench->capture();
    const std::shared_ptr<const Statistics> statistics = m_workbench->session().statistics();
    m_verdict->setEnabled(statistics != nullptr);
    if (!statistics) {
        m_verdict->setText(tr("Checking deadlines…"));
        setFlag(*m_verdict, "doubtful", false);
        return setFlag(*m_verdict, "violated", false);
    }

    const bool violated = statistics->outcome() == Outcome::Failed;
    m_verdict->setText(chipText(*statistics));
    m_verdict->setToolTip(asToolTip(text::verdict(*statistics, capture) + u' '
                                    + (violated ? tr("Click to see the causes.") : QString())));
    setFlag(*m_verdict, "violated", violated);
    setFlag(*m_verdict, "doubtful", statistics->outcome() == Outcome::Unevaluated);
}

void StatusChips::openVerdict()
{
    if (m_workbench->session().statistics()->outcome())
        m_workbench->showWorstViolation();
    else
        emit rulesWanted();
}

} // namespace cpt
