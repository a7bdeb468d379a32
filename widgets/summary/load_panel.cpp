#include "widgets/summary/load_panel.h"

#include "widgets/summary/load_graph.h"
#include "widgets/tracks/canvas.h"

#include <QHelpEvent>
#include <QScrollArea>
#include <QToolTip>

namespace cpt {

class LoadPanel::View final : public QWidget {
public:
    View(Queries &queries, Selection &selection) : m_queries(queries), m_selection(selection)
    {
        setAccessibleName(LoadPanel::tr("Load by task"));
    }

    void setLoad(LoadByTask load)
    {
        m_load = std::move(load);
        setMinimumHeight(graph().size().height());
        update();
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        Canvas canvas(*this, m_labels);
        graph().paint(canvas, Theme::matching(palette()).in(*m_queries.capture()), font());
    }

    void mouseReleaseEvent(QMouseEvent *event) override
    {
        if (const auto place = graph().placeAt(event->position());
            place && event->button() == Qt::LeftButton)
            m_selection.revealSpan(m_load.stretches[place->stretch]);
    }

    bool event(QEvent *event) override
    {
        if (event->type() != QEvent::ToolTip)
            return QWidget::event(event);
        const auto &help = *static_cast<QHelpEvent *>(event);
        const auto place = graph().placeAt(help.pos());
        QToolTip::showText(help.globalPos(),
                           place ? asUnwrappedToolTip(graph().wordsFor(*place)) : QString(), this);
        return true;
    }

private:
    LoadGraph graph() const { return {m_load, *m_queries.capture(), width()}; }

    Queries &m_queries;
    Selection &m_selection;
    LoadByTask m_load;
    LabelCache m_labels;
};

LoadPanel::LoadPanel(Queries &queries, Selection &selection, QWidget *parent)
    : Panel(queries, selection, parent),
      m_caption(makePlainLabel(Tone::Muted)),
      m_view(new View(queries, selection))
{
    auto *scroller = new QScrollArea;
    scroller->setAccessibleName(tr("Load"));
    scroller->setWidget(m_view);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    layOut({}, *m_caption)->addWidget(scroller, 1);
    connect(&selection, &Selection::rangeChanged, this, &LoadPanel::refresh);
    followCapture({});
}

void LoadPanel::followCapture(const CaptureChange &)
{
    m_view->setLoad({});
    refresh();
}

void LoadPanel::showEvent(QShowEvent *)
{
    if (m_isStale)
        refresh();
}

void LoadPanel::refresh()
{
    constexpr std::size_t mostCores = 64;
    m_queries.cancel({this});
    m_caption->setText(tr("Computing…"));
    m_isStale = !isVisible();
    if (m_isStale)
        return;
    m_queries.ask(
        {this, 0, Queries::Pace::Slow},
        [range = m_selection.range()](ConfiguredStore &store) {
            return measureLoadByTask(store, range, mostCores);
        },
        [this](LoadByTask load) {
            m_caption->setText(loadGraphCaption(load, capture()));
            m_view->setLoad(std::move(load));
        });
}

} // namespace cpt
