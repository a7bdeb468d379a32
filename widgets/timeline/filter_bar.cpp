#include "widgets/timeline/filter_bar.h"

#include "model/analysis/checks/violations.h"
#include "widgets/controls.h"
#include "widgets/panels/labels.h"
#include "widgets/timeline/lane_editor.h"
#include "widgets/timeline/lane_order.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace cpt {
namespace {

bool isActive(ConfiguredStore &store, Lane lane, TimeRange range)
{
    if (lane.kind == LaneKind::ObjectEvents
        && store.hasRows(Lane::holdsOf(static_cast<ObjectId>(lane.owner)), range))
        return true;
    // A core always has slices, if only idle ones, so its busy time is tested instead.
    return lane.kind == LaneKind::CoreSlices
        ? store.totals(lane, range).busyTime() > Duration::zero()
        : store.hasRows(lane, range);
}

} // namespace

FilterBar::FilterBar(Queries &queries, Selection &selection, TimelineView &view, QWidget *parent)
    : QWidget(parent),
      m_queries(queries),
      m_selection(selection),
      m_view(view),
      m_pattern(new QLineEdit),
      m_kind(new QComboBox),
      m_active(new QCheckBox(tr("Active in the selected range"))),
      m_violating(new QCheckBox(tr("With violations"))),
      m_count(makePlainLabel(Tone::Muted))
{
    setAccessibleName(tr("Lane filter"));
    m_pattern->setAccessibleName(tr("Names of lanes"));
    m_pattern->setPlaceholderText(tr("Filter lanes and tables: motor, can*rx"));
    m_pattern->setClearButtonEnabled(true);
    m_pattern->setFixedWidth(kDefaultHeaderWidth - 16);
    m_kind->setAccessibleName(tr("Kind of lane"));
    m_kind->addItems({tr("All kinds"), tr("Cores"), tr("Tasks"), tr("ISRs"), tr("Runnables"),
                      tr("Objects"), tr("Channels")});
    m_active->setToolTip(tr("In the whole capture, while no range is selected"));
    m_violating->setToolTip(
        tr("With a missed deadline or a broken budget anywhere in the capture"));
    auto *close = new QToolButton;
    close->setText(tr("Close"));
    close->setToolTip(tr("Clear the filter (Esc)"));
    close->setAutoRaise(true);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 3, 6, 3);
    layout->setSpacing(10);
    for (QWidget *control :
         std::initializer_list<QWidget *>{m_pattern, m_kind, m_active, m_violating})
        layout->addWidget(control);
    layout->addStretch();
    layout->addWidget(m_count);
    layout->addWidget(close);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    hide();

    connect(m_pattern, &QLineEdit::textEdited, this, &FilterBar::apply);
    connect(m_pattern, &QLineEdit::returnPressed, &view, qOverload<>(&QWidget::setFocus));
    connect(m_kind, &QComboBox::activated, this, &FilterBar::apply);
    connect(m_active, &QCheckBox::clicked, this, &FilterBar::apply);
    connect(m_violating, &QCheckBox::clicked, this, &FilterBar::apply);
    connect(close, &QToolButton::clicked, this, &FilterBar::dismiss);
    connect(&selection, &Selection::rangeChanged, this, &FilterBar::findLanes);
    connect(&queries, &Queries::statisticsChanged, this, &FilterBar::findLanes);
    connect(&view, &TimelineView::settingsChanged, this, &FilterBar::follow);
}

void FilterBar::open()
{
    show();
    m_pattern->setFocus();
    m_pattern->selectAll();
}

bool FilterBar::event(QEvent *event)
{
    return takeEscape(*event, [this] { dismiss(); }) || QWidget::event(event);
}

void FilterBar::apply()
{
    const LaneFilter before = m_view.settings().filter;
    const LaneFilter after{m_pattern->text(), static_cast<LaneFilter::Kind>(m_kind->currentIndex()),
                           m_active->isChecked(), m_violating->isChecked(), before.found};
    m_view.lanes().edit([&](ViewSettings &settings) {
        settings.filter = after;
        settings.revealed.reset();
    });
    if (after.onlyActive != before.onlyActive || after.onlyViolating != before.onlyViolating)
        findLanes();
}

void FilterBar::findLanes()
{
    const Scene scene = m_view.scene();
    const LaneFilter &filter = scene.settings.filter;
    if (!filter.onlyActive && !filter.onlyViolating) {
        m_queries.cancel({this});
        setFound(std::nullopt);
        return;
    }
    if (filter.onlyViolating && !scene.statistics)
        return; // This is called again when the statistics arrive.

    std::set<Lane> lanes;
    for (const Section section : kSections) {
        for (const Lane lane : lanesOf(scene.capture, section)) {
            if (!filter.onlyViolating || violationCount(*scene.statistics, lane) > 0)
                lanes.insert(lane);
        }
    }
    m_queries.ask(
        {this, 0, Queries::Pace::Slow},
        [lanes, onlyActive = filter.onlyActive,
         range = m_selection.range()](ConfiguredStore &store) {
            std::set<Lane> found = lanes;
            std::erase_if(found,
                          [&](Lane lane) { return onlyActive && !isActive(store, lane, range); });
            return found;
        },
        [this](std::set<Lane> found) { setFound(std::move(found)); });
}

void FilterBar::setFound(std::optional<std::set<Lane>> found)
{
    m_view.lanes().edit([&](ViewSettings &settings) { settings.filter.found = std::move(found); });
}

void FilterBar::follow()
{
    const LaneFilter &filter = m_view.settings().filter;
    if (m_pattern->text() != filter.pattern)
        m_pattern->setText(filter.pattern);
    m_kind->setCurrentIndex(static_cast<int>(filter.kind));
    m_active->setChecked(filter.onlyActive);
    m_violating->setChecked(filter.onlyViolating);

    int filtered = 0;
    for (const Row &row : m_view.scene().rows)
        filtered += row.filtered;
    m_count->setText(filter.isSet() ? tr("%Ln lane(s) filtered out", nullptr, filtered)
                                    : QString());
    m_selection.setFilter(filter.isSet() ? std::optional(
                              lanesPassingFilter(m_view.scene().capture, m_view.settings()))
                                         : std::nullopt);
    setVisible(filter.isSet() || isAncestorOf(window()->focusWidget()));
}

void FilterBar::dismiss()
{
    m_view.setFocus();
    m_view.lanes().edit([](ViewSettings &settings) { settings.filter = {}; });
    hide();
}

} // namespace cpt
