#include "widgets/objects/objects_panel.h"

#include "model/analysis/tables/explanation_tables.h"
#include "model/analysis/tables/object_tables.h"
#include "model/text/analysis_titles.h"
#include "model/text/numbers.h"
#include "widgets/objects/graph_view.h"
#include "widgets/objects/object_history.h"

#include <QCheckBox>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace cpt {
namespace {

/// A larger graph is at first drawn only around the selection.
constexpr std::size_t kMostFocusedNodes = 40;
constexpr std::size_t kMostDrawnNodes = 600;

} // namespace

ObjectsPanel::ObjectsPanel(Queries &queries, Selection &selection, QWidget *parent)
    : Panel(queries, selection, parent),
      m_tabs(new QTabBar),
      m_focus(new QCheckBox(tr("Around the selection"))),
      m_caption(makePlainLabel(Tone::Muted)),
      m_pages(new QStackedWidget),
      m_table(makeTable(tr("Traffic by object"))),
      m_graph(new GraphView),
      m_empty(makeParagraph(Tone::Muted, {}, Qt::AlignCenter)),
      m_history(new ObjectHistory(queries, selection))
{
    arrange();
    const auto follow = [this](bool orBestInRow) {
        return [this, orBestInRow](const QModelIndex &index) {
            if (const std::optional<Link> link = m_table->linkAt(index, orBestInRow))
                m_selection.follow(*link);
        };
    };
    connect(m_table, &QTableView::clicked, this, follow(false));
    connect(m_table, &QTableView::activated, this, follow(true));
    connect(m_graph, &GraphView::chosen, this, [this](GraphNode node) {
        m_selection.reveal({.entity = node.entity, .object = node.object});
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &ObjectsPanel::showPage);
    connect(m_focus, &QCheckBox::clicked, this, [this](bool on) {
        m_wantsFocus = on;
        drawGraph();
    });
    connect(m_history, &Panel::csvRequested, this, &Panel::csvRequested);
    connect(&selection, &Selection::rangeChanged, this, &ObjectsPanel::refresh);
    connect(&selection, &Selection::itemChanged, this, &ObjectsPanel::followItem);
    followFilter(*m_table);
    followCapture({});
}

void ObjectsPanel::arrange()
{
    m_tabs->setAccessibleName(tr("Views of the objects"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->addTab(tr("Traffic by object"));
    m_tabs->addTab(tr("Who talks to whom"));
    m_caption->setMinimumWidth(1);
    for (QWidget *page : std::initializer_list<QWidget *>{m_table, m_graph, m_empty})
        m_pages->addWidget(page);

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(0, 0, 8, 0);
    bar->setSpacing(12);
    bar->addWidget(m_tabs);
    bar->addWidget(m_focus);
    bar->addWidget(m_caption, 1);
    // Widgets take their places in the tab order as they join their parent.
    auto *overview = new QWidget;
    QVBoxLayout *column = makeColumn(*overview);
    column->addLayout(bar);
    column->addWidget(m_pages);

    auto *splitter = new QSplitter;
    splitter->addWidget(overview);
    splitter->addWidget(m_history);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({1, fontMetrics().averageCharWidth() * 92});
    makeColumn(*this, {splitter});
}

void ObjectsPanel::followCapture(const CaptureChange &change)
{
    m_history->followCapture(change);
    m_centre = {change.find(m_centre.entity), change.find(m_centre.object)};
    if (change.hasNewRows()) {
        m_whole = {};
        m_table->setTable({}, capture().timeScale());
    }
    m_empty->setText(text::wordsFor(*analysisNamed("objects"), capture()).whenEmpty);
    refresh();
    drawGraph();
    followItem();
}

void ObjectsPanel::showEvent(QShowEvent *)
{
    if (m_stale)
        refresh();
}

void ObjectsPanel::refresh()
{
    m_stale = !isVisible();
    m_computing = true;
    showPage();
    if (m_stale)
        return m_queries.cancel({this, 0, Queries::Pace::Slow});
    m_queries.ask(
        {this, 0, Queries::Pace::Slow},
        [range = m_selection.range()](ConfiguredStore &store) {
            AnalysisContext context(store, range);
            return std::pair(forPeople(objectTable(context)),
                             graphOf(context.traffic(), store.capture()));
        },
        [this](std::pair<ResultTable, ObjectGraph> result) {
            m_computing = false;
            m_table->setTable(std::move(result.first), capture().timeScale());
            m_whole = std::move(result.second);
            if (m_whole.find(selectedNode()))
                m_centre = selectedNode();
            drawGraph();
            followItem();
        });
}

GraphNode ObjectsPanel::selectedNode() const
{
    const Inspection &item = m_selection.item();
    return item.isOnObject() ? GraphNode{.object = item.object} : GraphNode{item.entity};
}

void ObjectsPanel::followItem()
{
    m_history->setVisible(m_history->object() != ObjectId::None);
    const GraphNode node = selectedNode();
    if (m_whole.find(node) && std::exchange(m_centre, node) != node && m_focus->isChecked())
        drawGraph();
    m_graph->setSelected(node);

    const TableModel &model = m_table->tableModel();
    for (int row = 0; row < model.rowCount(); ++row) {
        if (model.figuresAt(row).front().link.value_or(Link{}).object != m_history->object())
            continue;
        if (!m_table->selectionModel()->isRowSelected(row))
            m_table->selectRow(row);
    }
    showPage();
}

void ObjectsPanel::drawGraph()
{
    const bool focuses = m_wantsFocus.value_or(m_whole.nodes.size() > kMostFocusedNodes);
    const std::optional<std::size_t> centre = m_whole.find(m_centre);
    m_focus->setChecked(focuses);
    m_graph->setGraph(focuses && centre
                          ? neighbourhoodOf(m_whole, *centre, kMostFocusedNodes)
                          : busiestPartOf(m_whole, focuses ? kMostFocusedNodes : kMostDrawnNodes),
                      m_queries.capture());
    m_graph->setSelected(selectedNode());
    showPage();
}

void ObjectsPanel::showPage()
{
    const bool ofGraph = m_tabs->currentIndex() == GraphPage;
    const bool isEmpty = ofGraph ? m_whole.nodes.empty() : m_table->tableModel().rowCount() == 0;
    m_pages->setCurrentIndex(isEmpty && !m_computing ? EmptyPage : m_tabs->currentIndex());
    m_focus->setVisible(ofGraph);

    QStringList sentences;
    if (const std::size_t drawn = m_graph->graph().nodes.size();
        ofGraph && drawn < m_whole.nodes.size())
        sentences << tr("%1 of %2 tasks, ISRs and objects are drawn.")
                         .arg(text::amount(static_cast<std::int64_t>(drawn)),
                              text::amount(std::ssize(m_whole.nodes)));
    sentences << tr("Over %1.").arg(rangeWords(m_selection.range()));
    if (!isEmpty && m_history->object() == ObjectId::None)
        sentences << tr("Click an object for its history.");
    m_caption->setText(m_computing ? tr("Computing…") : sentences.join(u' '));
}

} // namespace cpt
