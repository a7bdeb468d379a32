#include "widgets/charts/charts_panel.h"

#include "model/analysis/query/display_order.h"
#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"
#include "widgets/charts/chart_builder.h"
#include "widgets/charts/chart_pane.h"
#include "widgets/charts/chart_stack.h"

#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace cpt {
namespace {

constexpr std::array<std::u16string_view, 3> kSuffixes{u"png", u"svg", u"csv"};

Picker *makePicker(const QString &name, const QString &explanation, int letters)
{
    auto *picker = new Picker(name, letters);
    picker->setToolTip(asToolTip(explanation));
    picker->setIconSize({10, 10});
    return picker;
}

} // namespace

ChartsPanel::ChartsPanel(Queries &queries, Selection &selection, QWidget *parent)
    : Panel(queries, selection, parent),
      m_task(makePicker(tr("Task"), tr("The task, ISR or runnable to chart."), 14)),
      m_metric(makePicker(tr("Metric"),
                          tr("What the job strip and the histogram show, and the "
                             "scatter's height."),
                          15)),
      m_counter(makePicker(tr("Counter"),
                           tr("What is shown over time, along the scatter and "
                              "across tasks."),
                           11)),
      m_shown(makePicker(tr("Charts shown"), tr("All charts, or one at full width."), 12)),
      m_caption(makePlainLabel(Tone::Muted)),
      m_resetZoom(new QAction(tr("Reset Zoom"), this)),
      m_content(new QWidget(this)),
      m_empty(makePlainLabel(
          Tone::Muted, tr("This capture has no tasks to chart. Its data is in the other tabs."))),
      m_stack(new ChartStack(queries, selection))
{
    m_empty->setAlignment(Qt::AlignCenter);
    makeColumn(*this, {m_content, m_empty});
    QVBoxLayout *layout = makeColumn(*m_content);
    layout->addLayout(makeBar());
    layout->addWidget(makePanes(), 1);
    m_shown->addItem(tr("All charts"));
    for (const ChartKind kind : kChartKinds)
        m_shown->addItem(chartName(kind), static_cast<int>(kind));

    for (QComboBox *picker : {m_task, m_metric, m_counter, m_shown})
        connect(picker, &QComboBox::currentIndexChanged, this, &ChartsPanel::refresh);
    connect(m_task, &QComboBox::activated, this, [this] {
        const auto entity = m_task->chosen<EntityId>();
        if (entity != m_selection.item().entity)
            m_selection.select({.entity = entity});
    });
    connect(&selection, &Selection::itemChanged, this, &ChartsPanel::followSelection);
    connect(&selection, &Selection::rangeChanged, this, &ChartsPanel::refresh);
    followCapture({});
    followSelection();
}

void ChartsPanel::followCapture(const CaptureChange &change)
{
    m_content->setVisible(!capture().entities.empty());
    m_empty->setVisible(capture().entities.empty());
    listTasks(change.find(m_task->chosen<EntityId>()));
    listMetrics();
    m_stack->followCapture(change);
    for (ChartPane *pane : m_panes)
        pane->invalidate(change);
    refresh();
    chooseFirstTask();
}

void ChartsPanel::setBaseline(Queries *baseline)
{
    // Five pairs of charts would not fit, and the histogram says most about a change.
    if (baseline && m_shown->currentIndex() == 0)
        m_shown->setCurrentIndex(m_shown->findData(static_cast<int>(ChartKind::Histogram)));
    m_stack->setBaseline(baseline);
    for (ChartPane *pane : m_panes)
        pane->setBaseline(baseline);
}

void ChartsPanel::listTasks(EntityId chosen)
{
    std::vector<EntityId> tasks = capture().entities.ids();
    const auto labels = shortEntityLabels(capture());
    std::stable_sort(tasks.begin(), tasks.end(), [&](EntityId left, EntityId right) {
        return naturallyBefore(labels[left], labels[right]);
    });
    const Theme theme = Theme::matching(palette()).in(capture());
    QPixmap chip(10, 10);
    QList<Picker::Item> items;
    for (const EntityId id : tasks) {
        chip.fill(theme.colourOf(capture().entities[id]));
        items << Picker::Item{text::from(labels[id]), Picker::keyOf(id), {}, chip};
    }
    m_task->setItems(items, Picker::keyOf(chosen), -1);
}

void ChartsPanel::listMetrics()
{
    m_metrics = Metric::allOf(capture());
    QList<Picker::Item> items;
    int usual = 0;
    for (const Metric metric : m_metrics) {
        const std::string name = metric.name(capture());
        const QString explanation = metric.isTiming() ? text::metricHeading(name).explanation
            : isDerived(metric.counter())
            ? text::from(capture().derivedCounter(metric.counter()).text)
            : QString();
        if (metric == usualCounter(capture()))
            usual = static_cast<int>(items.size());
        // A counter may have the name of a timing parameter.
        const QString key = text::from((metric.isTiming() ? "timing:" : "counter:") + name);
        items << Picker::Item{metricTitle(metric, capture()), key, explanation};
    }
    m_counter->setItems(items, m_counter->currentData(), usual);
    items.prepend({tr("Response or execution")});
    m_metric->setItems(items);
}

QLayout *ChartsPanel::makeBar()
{
    auto *reset = new QToolButton;
    reset->setDefaultAction(m_resetZoom);
    reset->setAutoRaise(true);
    m_resetZoom->setToolTip(
        tr("Drag or use the wheel in a chart to zoom. Double-click to go back."));

    auto *saving = new QToolButton;
    auto *menu = new QMenu(saving);
    saving->setText(tr("Save"));
    saving->setAccessibleName(tr("Save a chart"));
    saving->setAutoRaise(true);
    saving->setPopupMode(QToolButton::InstantPopup);
    saving->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        clearMenu(*menu);
        const auto shown = std::ranges::count_if(
            m_panes, [this](const ChartPane *pane) { return pane->isVisibleTo(this); });
        for (const ChartPane *pane : m_panes) {
            const std::vector<ChartContent> charts = pane->charts();
            const QString title = m_shown->currentIndex() > 0 && !charts.empty()
                ? menuText(charts.front().title)
                : chartName(pane->kind());
            if (pane->isVisibleTo(this))
                addSaveActions(shown > 1 ? *menu->addMenu(title) : *menu, *pane);
        }
    });

    auto *adding = new QToolButton;
    auto *additions = new QMenu(adding);
    adding->setText(tr("Add"));
    adding->setToolTip(tr("Chart further tasks, counters or signals over time"));
    adding->setAutoRaise(true);
    adding->setPopupMode(QToolButton::InstantPopup);
    adding->setMenu(additions);
    connect(additions, &QMenu::aboutToShow, this, [this, additions] {
        clearMenu(*additions);
        m_stack->fillMenu(*additions);
    });
    connect(m_stack, &ChartStack::choiceChanged, this, [this] {
        m_shown->setCurrentIndex(m_shown->findData(static_cast<int>(ChartKind::OverTime)));
        refresh();
    });

    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 4);
    bar->setSpacing(6);
    bar->addWidget(m_task);
    bar->addWidget(m_metric);
    bar->addWidget(new QLabel(tr("and")));
    bar->addWidget(m_counter);
    bar->addWidget(adding);
    bar->addWidget(m_shown);
    bar->addSpacing(4);
    bar->addWidget(m_caption, 1);
    bar->addWidget(reset);
    bar->addWidget(saving);
    return bar;
}

QWidget *ChartsPanel::makePanes()
{
    constexpr std::array widths{11, 11, 10, 10, 11};
    auto *strip = new QWidget;
    auto *layout = new QHBoxLayout(strip);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    for (const ChartKind kind : kChartKinds) {
        const bool isStack = kind == ChartKind::OverTime;
        adopt(isStack ? m_stack->panes().front() : new ChartPane(kind, m_queries, m_selection));
        layout->addWidget(isStack ? static_cast<QWidget *>(m_stack) : m_panes.back(),
                          widths[indexOf(kind)]);
    }
    connect(m_stack, &ChartStack::paneAdded, this, &ChartsPanel::adopt);

    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(strip);
    return area;
}

void ChartsPanel::adopt(ChartPane *pane)
{
    m_panes.push_back(pane);
    connect(pane, &ChartPane::changed, this, &ChartsPanel::showStatus);
    connect(m_resetZoom, &QAction::triggered, pane, &ChartPane::resetZoom);
    pane->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(pane, &QWidget::customContextMenuRequested, this, [this, pane](QPoint position) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addSaveActions(*menu, *pane);
        menu->addSeparator();
        menu->addAction(m_resetZoom->text(), pane, &ChartPane::resetZoom)
            ->setEnabled(pane->isZoomed());
        menu->popup(pane->mapToGlobal(position));
    });
}

void ChartsPanel::showEvent(QShowEvent *)
{
    chooseFirstTask();
}

void ChartsPanel::chooseFirstTask()
{
    if (!isVisible() || m_task->count() == 0 || m_task->currentIndex() >= 0)
        return;
    m_queries.ask(
        {this, 0, Queries::Pace::Slow},
        [range = m_selection.range()](ConfiguredStore &store) {
            return mostNotableEntity(store, range);
        },
        [this](EntityId entity) {
            if (m_task->currentIndex() < 0)
                m_task->setCurrentIndex(std::max(m_task->findData(Picker::keyOf(entity)), 0));
        });
}

void ChartsPanel::resizeEvent(QResizeEvent *)
{
    showStatus();
}

void ChartsPanel::followSelection()
{
    if (const EntityId entity = m_selection.item().entity; entity != EntityId::None)
        m_task->setCurrentIndex(m_task->findData(Picker::keyOf(entity)));
}

void ChartsPanel::refresh()
{
    const auto metricAt = [&](int index) { return m_metrics[static_cast<std::size_t>(index)]; };
    const Metric counter = metricAt(m_counter->currentIndex());
    const std::optional<Metric> metric = m_metric->currentIndex() > 0
        ? std::optional(metricAt(m_metric->currentIndex() - 1))
        : std::nullopt;
    for (const ChartKind kind : kChartKinds) {
        const bool ofCounter = kind == ChartKind::OverTime || kind == ChartKind::AcrossTasks;

        const ChartRequest request{.kind = kind,
                                   .entity = m_task->chosen<EntityId>(),
                                   .metric = ofCounter ? counter : metric,
                                   .against = kind == ChartKind::Scatter ? counter : Parameter::Cet,
                                   .range = m_selection.range()};
        const auto present = [&](auto &widget) {
            widget.setVisible(m_shown->currentIndex() == 0
                              || m_shown->currentData() == static_cast<int>(kind));
            widget.setRequest(request.entity == EntityId::None ? std::nullopt
                                                               : std::optional(request));
        };
        kind == ChartKind::OverTime ? present(*m_stack) : present(*m_panes[indexOf(kind)]);
    }
    showStatus();
}

void ChartsPanel::showStatus()
{
    const auto first = std::find_if(m_panes.begin(), m_panes.end(), [this](const ChartPane *pane) {
        return pane->isVisibleTo(m_content);
    });
    if (first == m_panes.end())
        return;
    m_resetZoom->setEnabled(std::any_of(m_panes.begin(), m_panes.end(),
                                        [](const ChartPane *pane) { return pane->isZoomed(); }));
    const QString &caption = (*first)->caption();
    m_caption->setText(
        m_caption->fontMetrics().elidedText(caption, Qt::ElideRight, m_caption->width()));
    m_caption->setToolTip(asToolTip(caption));
    m_caption->setAccessibleName(caption);
}

void ChartsPanel::addSaveActions(QMenu &menu, const ChartPane &pane)
{
    const std::array titles{tr("Save as &PNG…"), tr("Save as &SVG…"), tr("Save as &CSV…")};
    const std::vector<ChartContent> charts = pane.charts();
    for (const ChartFormat format : {ChartFormat::Png, ChartFormat::Svg, ChartFormat::Csv})
        menu.addAction(titles[indexOf(format)], this, [this, &pane, format] { save(pane, format); })
            ->setEnabled(!charts.empty() && charts.front().whyEmpty.isEmpty());
}

void ChartsPanel::save(const ChartPane &pane, ChartFormat format)
{
    const std::vector<ChartContent> charts = pane.charts();
    if (charts.empty())
        return;
    const QString suffix = QStringView(kSuffixes[indexOf(format)]).toString();
    const QFileDialog *dialog = askWhereToSave(this, tr("Save the Chart"),
                                               tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix),
                                               chartName(pane.kind()) + u'.' + suffix);
    connect(dialog, &QFileDialog::fileSelected, this, [this, charts, format](const QString &path) {
        emit saveRequested(path, chartFile(charts, format, Theme::matching(palette())));
    });
}

} // namespace cpt
