#include "app/gui/counter_menus.h"

#include "model/text/numbers.h"
#include "widgets/controls.h"
#include "widgets/panels/labels.h"
#include "widgets/timeline/lane_editor.h"
#include "widgets/timeline/lane_order.h"
#include "widgets/tracks/counter_words.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QLocale>
#include <QMenu>
#include <QPushButton>

namespace cpt {
namespace {

/// Asks for the bounds of a counter's axis, and fixes the axis at them.
class AxisDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(AxisDialog)

public:
    AxisDialog(TimelineView &view, CounterId counter) : QDialog(&view)
    {
        const Capture &capture = view.scene().capture;
        const CounterStyle style = view.settings().styleOf(counter);
        const bool isShare = isDerived(counter) && capture.derivedCounter(counter).isShare;
        m_scale = isShare ? 100 : 1;
        m_low->setText(locale().toString(style.fixed.low * m_scale, 'g', 12));
        if (style.fixed != Axis())
            m_high->setText(locale().toString(style.fixed.high * m_scale, 'g', 12));
        m_high->setPlaceholderText(tr("such as 5000 or 2e6"));
        m_high->setMinimumWidth(m_high->fontMetrics().horizontalAdvance(m_high->placeholderText())
                                + 20);

        auto *buttons = makeButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto *form = new QFormLayout(this);
        form->addRow(makePlainLabel(Tone::Muted,
                                    (isShare ? tr("%1, %2, in percent") : tr("%1, %2"))
                                        .arg(text::from(capture.counterName(counter)),
                                             modeWords(style.mode, capture.timeBase))));
        form->addRow(tr("&Top"), m_high);
        form->addRow(tr("&Bottom"), m_low);
        form->addRow(buttons);
        setWindowTitle(tr("Fixed Axis"));
        m_high->setFocus();
        m_high->selectAll();

        const auto check = [this, buttons] {
            buttons->button(QDialogButtonBox::Ok)->setEnabled(axis().has_value());
        };
        check();
        connect(m_low, &QLineEdit::textChanged, this, check);
        connect(m_high, &QLineEdit::textChanged, this, check);
        connect(&view, &TimelineView::captureChanged, this, &QDialog::reject);
        connect(this, &QDialog::accepted, this, [this, &view, counter, style] {
            view.lanes().edit([&](ViewSettings &settings) {
                settings.styles[counter] = {style.mode, AxisMode::Fixed, *axis()};
            });
        });
    }

private:
    std::optional<Axis> axis() const
    {
        bool hasLow = false;
        bool hasHigh = false;
        const Axis typed{locale().toDouble(m_low->text(), &hasLow) / m_scale,
                         locale().toDouble(m_high->text(), &hasHigh) / m_scale};
        const bool valid =
            hasLow && hasHigh && typed.low < typed.high && std::isfinite(typed.high - typed.low);
        return valid ? std::optional(typed) : std::nullopt;
    }

    QLineEdit *m_low = new QLineEdit;
    QLineEdit *m_high = new QLineEdit;
    double m_scale = 1;
};

} // namespace

CounterMenus::CounterMenus(TimelineView &view)
    : m_view(view), m_capture(view.scene().capture), m_settings(view.settings())
{
}

void CounterMenus::addAll(QMenu &menu)
{
    addOverlays(menu);
    menu.addSeparator();
    if (const Row *row = m_view.lanes().current(); row && row->lane && row->lane->holdsSlices())
        addLanes(menu, tr("Over the &Current Lane Too"), {*row->lane});
    addLanes(menu, tr("Over &Every Core"), lanesOf(m_capture, Section::Cores));
    addColouring(menu);
    menu.addSeparator();

    std::set<CounterId> shown{m_settings.colouring};
    for (const Row &row : m_view.scene().rows)
        shown.insert(row.counters.begin(), row.counters.end());
    shown.erase(CounterId::None);
    for (const CounterId counter : shown)
        addStyle(menu, counter);
}

void CounterMenus::addFor(QMenu &menu, const Row &row)
{
    if (row.section >= Section::Objects || m_capture.allCounters().empty())
        return;
    addOverlays(*menu.addMenu(tr("Counters &Over Every Task")));
    if (row.lane || row.section == Section::Cores)
        addLanes(menu,
                 row.lane ? tr("Counter&s Over This Lane Too") : tr("Counter&s Over Every Core"),
                 row.lane ? std::vector{*row.lane} : lanesOf(m_capture, row.section));
    addColouring(menu);
    for (const CounterId counter : row.counters)
        addStyle(menu, counter);
}

QAction *CounterMenus::addChoice(QMenu &menu, const QString &title, bool chosen,
                                 const std::function<void(ViewSettings &)> &change)
{
    QAction *action = addViewChoice(menu, title, m_view, change);
    action->setCheckable(true);
    action->setChecked(chosen);
    return action;
}

QString CounterMenus::titleOf(CounterId counter) const
{
    return menuText(text::from(m_capture.counterName(counter)));
}

void CounterMenus::addOverlays(QMenu &menu)
{
    for (const CounterId counter : m_capture.allCounters())
        addChoice(menu, titleOf(counter), std::ranges::count(m_settings.overlays, counter) > 0,
                  [counter](ViewSettings &settings) {
                      settings.cited.clear(); // The user's choice also holds for raised lanes.
                      if (std::erase(settings.overlays, counter) == 0)
                          settings.overlays.push_back(counter);
                  });
}

void CounterMenus::addColouring(QMenu &menu)
{
    QMenu &choices = *menu.addMenu(tr("Colour Slices &By"));
    const auto add = [&](const QString &name, CounterId counter) {
        addChoice(choices, name, m_settings.colouring == counter,
                  [counter](ViewSettings &settings) { settings.colouring = counter; });
    };
    add(tr("Task"), CounterId::None);
    for (const CounterId counter : m_capture.allCounters())
        add(titleOf(counter), counter);
}

void CounterMenus::addLanes(QMenu &menu, const QString &title, const std::vector<Lane> &lanes)
{
    if (lanes.empty())
        return;
    QMenu &choices = *menu.addMenu(title);
    for (const CounterId counter : m_capture.allCounters()) {
        if (isDerived(counter) && !m_capture.derivedCounter(counter).perEntity
            && lanes.front().kind != LaneKind::CoreSlices)
            continue;
        const bool shown = std::all_of(lanes.begin(), lanes.end(), [&](Lane lane) {
            return m_settings.laneCounters.contains({lane, counter});
        });
        addChoice(choices, titleOf(counter), shown,
                  [lanes, counter, shown](ViewSettings &settings) {
                      for (const Lane lane : lanes) {
                          if (shown)
                              settings.laneCounters.erase({lane, counter});
                          else
                              settings.laneCounters.emplace(lane, counter);
                      }
                  });
    }
}

void CounterMenus::addStyle(QMenu &menu, CounterId counter)
{
    QMenu &choices = *menu.addMenu(tr("Show %1").arg(titleOf(counter)));
    const CounterStyle style = m_settings.styleOf(counter);
    const std::array modes{tr("Per &Job"), tr("Per &Slice"), tr("As a &Rate"),
                           tr("As a Running &Total")};
    for (const CounterMode mode :
         {CounterMode::PerJob, CounterMode::PerSlice, CounterMode::Rate, CounterMode::Total})
        addChoice(choices, modes[indexOf(mode)], style.mode == mode,
                  [counter, mode](ViewSettings &settings) { settings.setMode(counter, mode); })
            ->setEnabled(mode <= CounterMode::PerSlice || !isDerived(counter));

    choices.addSeparator();
    const std::array axes{tr("Axis Shared by &All Lanes"), tr("Axis Fitted to &Each Lane")};
    for (const AxisMode axis : {AxisMode::Shared, AxisMode::Fitted})
        addChoice(
            choices, axes[indexOf(axis)], style.axis == axis,
            [counter, axis](ViewSettings &settings) { settings.styles[counter].axis = axis; });
    QAction *fixed = choices.addAction(tr("&Fixed Axis…"), &m_view, [&view = m_view, counter] {
        openOnce(new AxisDialog(view, counter));
    });
    QObject::connect(&m_view, &TimelineView::captureChanged, fixed, &QObject::deleteLater);
    fixed->setCheckable(true);
    fixed->setChecked(style.axis == AxisMode::Fixed);
}

QAction *addViewChoice(QMenu &menu, const QString &title, TimelineView &view,
                       const std::function<void(ViewSettings &)> &change)
{
    QAction *action =
        menu.addAction(title, &view, [&lanes = view.lanes(), change] { lanes.edit(change); });
    QObject::connect(&view, &TimelineView::captureChanged, action, &QObject::deleteLater);
    return action;
}

} // namespace cpt
