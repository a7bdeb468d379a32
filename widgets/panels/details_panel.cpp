#include "widgets/panels/details_panel.h"

#include "model/analysis/point_fields.h"
#include "model/analysis/tables.h"
#include "widgets/panels/labels.h"
#include "widgets/panels/response_bar.h"
#include "widgets/panels/table_view.h"
#include "widgets/text/narration.h"
#include "widgets/text/numbers.h"
#include "widgets/text/vocabulary.h"
#include "widgets/theme.h"

#include <QBoxLayout>

namespace cpt {

DetailsPanel::DetailsPanel(std::shared_ptr<const Capture> capture, Selection &selection,
                           QWidget *parent)
    : QWidget(parent),
      m_capture(std::move(capture)),
      m_title(makePlainLabel()),
      m_subtitle(makePlainLabel(Tone::Muted)),
      m_sentence(makePlainLabel()),
      m_note(makePlainLabel(Tone::Muted)),
      m_bar(new ResponseBar),
      m_table(new TableView(tr("Figures of the selection")))
{
    m_title->setFont(scaledFont(font(), 1.25, QFont::DemiBold));
    m_title->setMinimumWidth(1); // a long name must not widen the window
    m_sentence->setWordWrap(true);
    m_note->setWordWrap(true);

    auto *heading = new QHBoxLayout;
    heading->setSpacing(10);
    heading->addWidget(m_title, 0, Qt::AlignBottom);
    heading->addWidget(m_subtitle, 1, Qt::AlignBottom);

    auto *story = new QVBoxLayout;
    story->setSpacing(6);
    story->addLayout(heading);
    story->addWidget(m_sentence);
    story->addWidget(m_bar);
    story->addWidget(m_note);
    story->addStretch(1);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 8);
    layout->setSpacing(32);
    layout->addLayout(story, 3);
    layout->addWidget(m_table, 2);

    connect(&selection, &Selection::itemChanged, this,
            [this, &selection] { present(selection.item()); });
    present(selection.item());
}

void DetailsPanel::present(const Inspection &item)
{
    m_subtitle->clear();
    m_sentence->clear();
    m_note->clear();
    setTone(*m_sentence, Tone::Normal);
    m_bar->setVisible(item.job && item.job->complete());

    ResultTable table;
    if (item.entity != EntityId::None) {
        presentEntity(item);
        table = countsTable(*m_capture, item);
    } else if (!item.points.empty()) {
        m_title->setText(text::from(m_capture->channels[item.points.front().channel].name));
        if (!item.texts.empty())
            m_sentence->setText(text::from(item.texts.front()));
        if (item.points.size() > 1)
            m_note->setText(tr("The table starts at the selected point and lists those after it."));
        table = pointTable(*m_capture, item);
    } else {
        m_title->setText(tr("Nothing is selected"));
        m_note->setText(tr("Click in a lane to see its figures, or drag to measure a range. "
                           "W and S zoom, A and D pan, and N finds the next missed deadline."));
    }
    m_sentence->setVisible(!m_sentence->text().isEmpty());
    m_table->setVisible(!table.rows.empty());
    m_table->setTable(std::move(table), m_capture->timeBase);
}

void DetailsPanel::presentEntity(const Inspection &item)
{
    const Entity &entity = m_capture->entities[item.entity];
    m_title->setText(text::from(entity.name));

    QStringList facts{text::kindName(entity.kind)};
    if (entity.priority)
        facts << tr("priority %1").arg(*entity.priority);
    if (entity.period)
        facts << tr("period %1").arg(text::exactDuration(*entity.period, m_capture->timeBase));
    m_subtitle->setText(facts.join(QStringLiteral(" · ")));

    if (item.job) {
        m_sentence->setText(text::jobSentence(*item.job, *m_capture));
        setTone(*m_sentence, item.job->misses(entity.deadline) ? Tone::Violation : Tone::Normal);
        m_bar->setJob(*item.job, *m_capture);
    }
    if (item.slice)
        (item.job ? m_note : m_sentence)->setText(text::sliceSentence(*item.slice, *m_capture));
    else if (item.job && item.job->started)
        m_note->setText(tr("The job started at %1 and ran in %Ln slice(s).", nullptr,
                           static_cast<int>(item.job->slices))
                            .arg(text::instant(item.job->span.start, m_capture->timeBase)));
    else if (!item.job)
        m_note->setText(
            tr("Click one of its slices for figures, or open Charts to compare its jobs."));
}

} // namespace cpt
