#include "widgets/causes/misses_panel.h"

#include "model/analysis/tables/analyses.h"
#include "model/analysis/tables/miss_tables.h"
#include "model/text/causes/miss_words.h"
#include "model/text/narration.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace cpt {

MissesPanel::MissesPanel(Queries &queries, Selection &selection, QWidget *parent)
    : Panel(queries, selection, parent),
      m_caption(makePlainLabel(Tone::Muted)),
      m_groups(makeTable(tr("Causes of the misses"))),
      m_jobs(makeTable(tr("Jobs with the chosen cause")))
{
    m_groups->wrapLastColumn();
    followFilter(*m_groups);
    auto *tables = new QHBoxLayout;
    tables->setSpacing(12);
    tables->addWidget(m_groups, 1);
    tables->addWidget(m_jobs);
    layOut({}, *m_caption)->addLayout(tables, 1);

    connect(m_groups->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                if (index.isValid() && !m_isFollowing)
                    chooseGroup(index.row(), true);
            });
    connect(m_jobs->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                if (const auto link = index.isValid() ? m_jobs->linkAt(index, true) : std::nullopt;
                    link && !m_isFollowing)
                    m_selection.followPath(*link);
            });
    for (TableView *table : {m_groups, m_jobs})
        connect(table, &QTableView::activated, this, &Panel::detailsRequested);
    connect(&selection, &Selection::itemChanged, this, &MissesPanel::followSelection);
    connect(&selection, &Selection::rangeChanged, this, &MissesPanel::invalidate);
    connect(&queries, &Queries::statisticsChanged, this, &MissesPanel::invalidate);
    followCapture({});
}

void MissesPanel::followCapture(const CaptureChange &)
{
    present({});
    invalidate();
}

void MissesPanel::invalidate()
{
    m_isStale = true;
    m_queries.cancel({this});
    if (isVisible())
        refresh();
}

void MissesPanel::showEvent(QShowEvent *)
{
    if (m_isStale)
        refresh();
}

void MissesPanel::refresh()
{
    m_caption->setText(tr("Computing…"));
    if (!m_queries.statistics())
        return;
    m_isStale = false;
    m_queries.ask(
        {this, 0, Queries::Pace::Slow},
        [range = m_selection.range(),
         known =
             m_selection.hasRange() ? nullptr : m_queries.statistics()](ConfiguredStore &store) {
            AnalysisContext context(store, range, known);
            const Statistics &statistics = context.summary();
            const bool isWhole = countOf(statistics.deadlines, Outcome::Unevaluated)
                        + countOf(statistics.budgets, Outcome::Unevaluated)
                    == 0
                && statistics.lossy.empty() && !statistics.violations.empty();
            return Result{findMisses(store, range, statistics),
                          isWhole ? QString() : text::verdict(statistics, store.capture())};
        },
        [this](Result result) {
            m_caption->setText(
                tr("Over %1. %2")
                    .arg(rangeWords(m_selection.range()),
                         (result.verdict + u' ' + text::missSummary(result.misses)).trimmed()));
            present(std::move(result));
        });
}

void MissesPanel::present(Result result)
{
    m_misses = std::move(result.misses);
    m_group.reset();
    m_groups->setTable(text::groupsForPeople(m_misses, capture()), capture().timeScale());
    QMetaObject::invokeMethod(m_groups, &QTableView::resizeRowsToContents, Qt::QueuedConnection);
    m_jobs->setTable({}, capture().timeScale());
    m_jobs->hide();
    followSelection();
}

void MissesPanel::chooseGroup(int row, bool goesThere)
{
    const std::size_t index = m_groups->tableModel().sourceRow(row);
    const bool hasJobs = index < m_misses.groups.size();
    if (std::exchange(m_group, index) != index) {
        const QScopedValueRollback following(m_isFollowing, true);
        m_jobs->setTable(hasJobs ? jobsOfGroup(m_misses.groups[index], capture()) : ResultTable(),
                         capture().timeScale());
        m_jobs->setFixedWidth(m_jobs->horizontalHeader()->length()
                              + style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 4);
        m_jobs->setVisible(m_jobs->model()->rowCount() > 0);
    }
    if (!goesThere)
        return;
    if (hasJobs) {
        const Job &worst = m_misses.groups[index].worst;
        m_selection.followPath(Link::toJob(worst.entity, worst.span.start));
    } else if (const auto &link = m_misses.otherBreaches[index - m_misses.groups.size()].link) {
        m_selection.follow(*link);
    }
}

/// Marks the selected job and its group, however the job came to be selected.
void MissesPanel::followSelection()
{
    const QScopedValueRollback following(m_isFollowing, true);
    const std::optional<Job> &job = m_selection.item().job;
    const auto mark = [](TableView &table, std::size_t sourceRow) {
        int row = 0;
        while (table.tableModel().sourceRow(row) != sourceRow)
            ++row;
        table.setCurrentIndex(
            table.model()->index(row, std::max(table.currentIndex().column(), 0)));
        return row;
    };
    for (std::size_t index = 0; job && index < m_misses.groups.size(); ++index) {
        const MissGroup &group = m_misses.groups[index];
        if (group.entity != job->entity)
            continue;
        const auto miss = std::ranges::find(group.misses, job->span.start, &Miss::start);
        if (miss == group.misses.end())
            continue;
        chooseGroup(mark(*m_groups, index), false);
        mark(*m_jobs, static_cast<std::size_t>(miss - group.misses.begin()));
        return;
    }
    // A row that stayed current could not be clicked to go back to its job.
    m_jobs->selectionModel()->clear();
    if (job || m_selection.item().empty())
        m_groups->selectionModel()->clear();
}

} // namespace cpt
