#include "widgets/panels/listing_panel.h"

#include "model/analysis/query/object_inspection.h"
#include "model/text/numbers.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <cassert>

namespace cpt {
namespace {

constexpr std::size_t kPageRows = 250;
constexpr int kNarrowestColumn = 64;
constexpr int kChoosingTopic = 100; ///< The panels that derive from this one count from 1.

/// The next page is read once the view is this near an end.
constexpr int kMarginRows = 100;

} // namespace

struct ListingPanel::Surroundings {
    Page earlier;
    Page later;
    bool found = false; ///< Whether the first row of `later` shows the target's item.
};

ListingPanel::ListingPanel(const QString &accessibleName, Queries &queries, Selection &selection,
                           QWidget *parent)
    : Panel(queries, selection, parent),
      m_model(new ListingModel(this)),
      m_table(makeTable<RowView>(accessibleName)),
      m_caption(makePlainLabel(Tone::Muted)),
      m_bar(new QHBoxLayout)
{
    m_table->setModel(m_model);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    m_table->horizontalHeader()->setDefaultSectionSize(kNarrowestColumn);
    m_table->installEventFilter(this);
    m_table->setSource([this]() -> TableSource {
        return [shown = m_listing, range = m_selection.range()](
                   ConfiguredStore &store, TableSink &sink) { shown->writeTo(store, range, sink); };
    });
    m_caption->setMinimumWidth(1);

    m_bar->setContentsMargins(8, 4, 8, 4);
    m_bar->setSpacing(12);
    m_bar->addWidget(m_caption, 1);
    makeColumn(*this, {m_table})->insertLayout(0, m_bar);

    connect(&selection, &Selection::itemChanged, this, &ListingPanel::followItem);
    connect(&selection, &Selection::rangeChanged, this, &ListingPanel::followRange);
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this,
            &ListingPanel::readAhead);
    connect(m_table, &QTableView::clicked, this, &ListingPanel::choose);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_table->selectionModel()->isSelected(m_table->currentIndex()))
            choose(m_table->currentIndex());
    });
}

void ListingPanel::setListing(std::shared_ptr<const Listing> listing, const QString &summary)
{
    assert(listing);
    m_listing = std::move(listing);
    m_summary = summary;
    m_table->horizontalHeader()->setStretchLastSection(m_listing->columns().back().unit
                                                       == Unit::Plain);
    goTo(m_target);
}

void ListingPanel::carryOver(const CaptureChange &change, std::shared_ptr<const Listing> listing)
{
    m_listing = std::move(listing);
    const auto rows = static_cast<std::size_t>(m_model->rowCount());
    const bool isSettled = rows > 0 && !m_stale && !m_reading;
    if (!change.hasNewRows() && isSettled) {
        m_reading = true;
        return m_queries.ask(
            {this},
            [same = m_listing, page = PageRequest{m_model->rowAt(0).place, Direction::Later, rows}](
                ConfiguredStore &store) { return same->read(store, page); },
            [this, rows](Page page) {
                if (page.rows.size() != rows)
                    return goTo(m_target);
                m_model->update(std::move(page.rows));
                m_table->fitColumns(RowView::Fit::OnlyWider);
                m_reading = false;
            });
    }
    if (change.hasNewRows()) {
        m_target = {isSettled ? m_model->rowAt(m_table->verticalScrollBar()->value()).place
                              : m_target.place};
        m_model->reset({}, capture().timeScale(), {}, {});
    }
    if (m_listing)
        setListing(m_listing, m_summary);
}

void ListingPanel::addControl(QWidget *control)
{
    m_bar->insertWidget(m_bar->count() - 1, control);
}

void ListingPanel::showEvent(QShowEvent *)
{
    if (m_stale)
        goTo(m_target);
}

/// Handles Home and End, since the view itself would stop at the ends of the rows read so far.
bool ListingPanel::eventFilter(QObject *, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Home && key != Qt::Key_End)
        return false;
    goTo({key == Qt::Key_Home ? RowPosition::first() : RowPosition::pastLast()});
    return true;
}

// --- Going to a place ---

void ListingPanel::followItem()
{
    const std::optional<TimeRange> span = m_selection.item().span();
    if (m_choosing)
        return;
    if (span)
        goTo({{span->start}, m_selection.item()});
    else
        m_table->clearSelection();
}

void ListingPanel::followRange()
{
    if (m_selection.hasRange())
        goTo({{m_selection.range().start}});
    else
        describe();
}

void ListingPanel::goTo(Target target)
{
    m_target = std::move(target);
    m_stale = !isVisible();
    if (m_stale || !m_listing)
        return;
    m_reading = true;
    m_queries.ask(
        {this},
        [shown = m_listing, wanted = m_target](ConfiguredStore &store) {
            const std::optional<RowPosition> found = shown->find(store, wanted.item);
            const RowPosition place = found.value_or(wanted.place);
            return Surroundings{shown->read(store, {place, Direction::Earlier, kPageRows}),
                                shown->read(store, {place, Direction::Later, kPageRows}),
                                found.has_value()};
        },
        [this](Surroundings surroundings) { present(std::move(surroundings)); });
}

void ListingPanel::present(Surroundings surroundings)
{
    const QScopedValueRollback quiet(m_choosing, true);
    const auto row = static_cast<int>(surroundings.earlier.rows.size());
    m_model->reset(m_listing->columns(), capture().timeScale(), std::move(surroundings.earlier),
                   std::move(surroundings.later));
    m_table->doItemsLayout();
    m_table->verticalScrollBar()->setValue(row);
    if (surroundings.found) {
        m_table->setCurrentIndex(m_model->index(row, 0));
        m_table->selectRow(row);
        m_table->scrollTo(m_model->index(row, 0), QAbstractItemView::PositionAtCenter);
    }
    m_table->fitColumns(RowView::Fit::OnlyWider);
    describe();
    m_reading = false;
}

// --- Scrolling ---

void ListingPanel::readAhead()
{
    const QScrollBar &bar = *m_table->verticalScrollBar();
    if (m_reading || m_model->rowCount() == 0)
        return;
    PageRequest page{.count = kPageRows};
    if (m_model->hasMore(Direction::Later) && bar.maximum() - bar.value() < kMarginRows)
        page.from = m_model->rowAt(m_model->rowCount() - 1).place.following();
    else if (m_model->hasMore(Direction::Earlier) && bar.value() < kMarginRows)
        page = {m_model->rowAt(0).place, Direction::Earlier, kPageRows};
    else
        return;

    m_reading = true;
    m_queries.ask(
        {this},
        [shown = m_listing, page](ConfiguredStore &store) { return shown->read(store, page); },
        [this, direction = page.direction](Page rows) { extend(std::move(rows), direction); });
}

void ListingPanel::extend(Page page, Direction direction)
{
    const QScopedValueRollback quiet(m_choosing, true);
    QScrollBar &bar = *m_table->verticalScrollBar();
    const int top = bar.value();
    const int shift = m_model->extend(std::move(page), direction);
    m_table->doItemsLayout();
    bar.setValue(top + shift);
    m_table->fitColumns(RowView::Fit::OnlyWider);
    describe();
    m_reading = false;
}

// --- The chosen row and the caption ---

void ListingPanel::choose(const QModelIndex &index)
{
    if (m_choosing || !index.isValid())
        return;
    const QScopedValueRollback quiet(m_choosing, true);
    const ListedRow &row = m_model->rowAt(index.row());
    m_target = {{row.place.time}, row.item};
    if (row.item.operation && !row.item.state) // The object's state costs too much for every row.
        return m_queries.ask(
            {this, kChoosingTopic},
            [operation = *row.item.operation](ConfiguredStore &store) {
                return inspectOperation(store, operation);
            },
            [this](Inspection item) {
                const QScopedValueRollback stillQuiet(m_choosing, true);
                m_selection.reveal(std::move(item));
            });
    m_queries.cancel({this, kChoosingTopic});
    m_selection.reveal(row.item);
    if (!row.item.span() && row.span)
        m_selection.revealSpan(*row.span);
}

void ListingPanel::describe()
{
    QStringList sentences;
    if (!m_summary.isEmpty())
        sentences << m_summary;
    if (const int rows = m_model->rowCount(); rows > 0) {
        const auto instantAt = [&](int row) {
            return text::instant(m_model->rowAt(row).place.time, capture().timeScale());
        };
        const bool whole =
            !m_model->hasMore(Direction::Earlier) && !m_model->hasMore(Direction::Later);
        sentences << (whole ? tr("All are listed, from %1 to %2.")
                            : tr("Listed from %1 to %2; scroll for more."))
                         .arg(instantAt(0), instantAt(rows - 1));
    } else if (m_summary.isEmpty()) {
        sentences << tr("There is nothing to list.");
    }
    if (m_selection.hasRange())
        sentences << tr("Saving covers %1.").arg(rangeWords(m_selection.range()));
    if (capture().timeBase == TimeBase::Order)
        sentences << tr("This is only an order, not time.");
    m_caption->setText(sentences.join(u' '));
}

} // namespace cpt
