#include "widgets/panels/details_panel.h"

#include "model/analysis/tables/capture_tables.h"
#include "model/analysis/tables/explanation_tables.h"
#include "model/analysis/tables/statistics_tables.h"
#include "model/core/short_names.h"
#include "model/text/causes/explanation_words.h"
#include "model/text/causes/root_words.h"
#include "model/text/job_rule_words.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"
#include "model/text/selection_words.h"
#include "model/text/vocabulary.h"
#include "widgets/causes/trails.h"
#include "widgets/panels/prose_label.h"
#include "widgets/panels/response_bar.h"
#include "widgets/theme.h"
#include "widgets/thread_groups.h"

#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace cpt {
namespace {

/// A job that spans very many events is explained on the slow thread, so that it holds up no frame.
Queries::Pace paceFor(const Job &job, const Capture &capture)
{
    constexpr std::uint64_t mostEvents = 200'000;
    const auto ns = [](Duration length) { return static_cast<std::uint64_t>(toNs(length)) + 1; };
    const std::uint64_t events =
        scaled(static_cast<std::uint64_t>(capture.events), ns(lengthBy(basisFor(job), job)),
               ns(capture.span.length()));
    return events > mostEvents ? Queries::Pace::Slow : Queries::Pace::Quick;
}

void setWords(QLabel &label, const QString &words)
{
    label.setText(words);
    label.setVisible(!words.isEmpty());
}

} // namespace

DetailsPanel::DetailsPanel(Queries &queries, Selection &selection, QWidget *parent)
    : Panel(queries, selection, parent),
      m_title(makeHeading({}, 1.25)),
      m_subtitle(makePlainLabel(Tone::Muted)),
      m_story(new ProseLabel([this](const Link &link) { follow(link); })),
      m_sentence(makeParagraph()),
      m_headline(new ProseLabel([this](const Link &link) { follow(link); })),
      m_root(new ProseLabel([this](const Link &link) { follow(link); })),
      m_bar(new ResponseBar),
      m_evidence(new ProseLabel([this](const Link &link) { follow(link); })),
      m_basis(new ProseLabel([this](const Link &link) { follow(link); })),
      m_note(makeParagraph(Tone::Muted)),
      m_rule(makeParagraph(Tone::Muted)),
      m_pages(new QTabWidget),
      m_figures(makeTable(tr("Figures of the selection"))),
      m_path(makeTable(tr("The job's critical path"))),
      m_parties(makeTable(tr("Who had a part in the job's response time")))
{
    arrange();
    for (TableView *table : {m_path, m_parties, m_figures}) {
        connect(table, &QTableView::clicked, this, [this, table](const QModelIndex &index) {
            const TableValue &cell = table->tableModel().figuresAt(
                index.row())[static_cast<std::size_t>(index.column())];
            if (const std::optional<Link> link = cell.link)
                follow(*link);
        });
    }
    connect(m_pages, &QTabWidget::tabBarClicked, this, [this](int page) { m_preferred = page; });
    connect(&selection, &Selection::itemChanged, this, &DetailsPanel::refresh);
    refresh();
}

void DetailsPanel::followCapture(const CaptureChange &)
{
    m_references.clear();
    m_sought.reset();
    refresh();
}

void DetailsPanel::arrange()
{
    m_title->setMinimumWidth(1); // A long name must not widen the window.
    m_subtitle->setMinimumWidth(1);
    m_headline->setFont(scaledFont(font(), 1, QFont::DemiBold));
    setTone(*m_basis, Tone::Muted);

    auto *heading = new QHBoxLayout;
    heading->setSpacing(10);
    heading->addWidget(m_title, 0, Qt::AlignBottom);
    heading->addWidget(m_subtitle, 1, Qt::AlignBottom);

    auto *card = new QWidget;
    QVBoxLayout *story = m_card = new QVBoxLayout(card);
    story->setContentsMargins(0, 4, 12, 0);
    story->setSpacing(4);
    story->addLayout(heading);
    for (QWidget *part : std::initializer_list<QWidget *>{
             m_story, m_sentence, m_headline, m_root, m_bar, m_evidence, m_basis, m_rule, m_note})
        story->addWidget(part);
    story->addStretch(1);

    auto *scroller = new QScrollArea;
    scroller->setWidget(card);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    card->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);

    m_pages->addTab(m_path, tr("Critical path"));
    m_pages->addTab(m_parties, tr("Who had a part"));
    m_pages->addTab(m_figures, tr("Counters"));
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->setDrawBase(false);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 4, 8, 4);
    layout->setSpacing(12);
    layout->addWidget(scroller, 4);
    layout->addWidget(m_pages, 3);
}

void DetailsPanel::setNarrow(bool isNarrow)
{
    constexpr int tableHeight = 170;
    const bool wasShown = !m_pages->isHidden();
    m_pages->setMinimumHeight(isNarrow ? tableHeight : 0);
    if (isNarrow)
        m_card->insertWidget(m_card->count() - 1, m_pages);
    else
        static_cast<QBoxLayout *>(layout())->addWidget(m_pages, 3);
    m_pages->setVisible(wasShown);
    m_subtitle->setWordWrap(isNarrow);
    for (QLabel *label : findChildren<QLabel *>())
        restoreTone(*label);
}

void DetailsPanel::follow(const Link &link)
{
    // A link to an interval of another task selects the slice there, and so shows that job's card.
    if (!link.span || link.span->length() == Duration::zero() || link.object != ObjectId::None)
        return m_selection.follow(link);
    m_queries.ask(
        {this, Following},
        [lane = Lane::slicesOf(link.entity), span = *link.span](ConfiguredStore &store) {
            return inspectAt(store, lane, span.start, span.length());
        },
        [this, entity = link.entity](Inspection item) {
            m_selection.reveal(item.empty() ? Inspection{.entity = entity} : std::move(item));
        });
}

void DetailsPanel::refresh()
{
    m_queries.cancel({this, Explaining});
    m_queries.cancel({this, Measuring});
    const Inspection &item = m_selection.item();
    m_story->setProse(text::tellSelection(item, capture()));
    if (!item.job || !isExplainable(*item.job) || item.job->outsideLoop)
        return presentPlainly(item);

    // With a cached reference the answer comes at once, and an interim card would only flicker.
    const auto known = m_references.find({item.entity, basisFor(*item.job)});
    if (known == m_references.end() || paceFor(*item.job, capture()) == Queries::Pace::Slow)
        presentPlainly(item);
    if (known == m_references.end())
        askForReference(*item.job);
    else
        askForExplanation(*item.job, known->second);
}

void DetailsPanel::askForReference(const Job &job)
{
    const std::pair key(job.entity, basisFor(job));
    if (std::exchange(m_sought, key) == key)
        return;
    m_queries.ask(
        {this, Seeking, Queries::Pace::Slow},
        [key](ConfiguredStore &store) {
            return std::make_shared<const Reference>(
                findReference(store, key.first, key.second, TimeRange::all()));
        },
        [this, key](std::shared_ptr<const Reference> reference) {
            m_references[key] = std::move(reference);
            if (m_selection.item().entity == key.first)
                refresh();
        });
}

void DetailsPanel::askForExplanation(const Job &job,
                                     const std::shared_ptr<const Reference> &reference)
{
    m_queries.ask(
        {this, Explaining, paceFor(job, capture())},
        [job, reference](ConfiguredStore &store) { return explain(store, job, *reference); },
        [this](const Explanation &explanation) { present(explanation); });
}

void DetailsPanel::askForTaskPage(EntityId id)
{
    m_queries.ask(
        {this, Measuring, Queries::Pace::Slow},
        [id](ConfiguredStore &store) {
            const EntityStatistics own = computeStatistics(store, id, TimeRange::all());
            return std::pair(text::tellEntity(id, own, store.capture()),
                             entityPageTable(store.capture(), id, own));
        },
        [this](std::pair<text::Prose, ResultTable> page) {
            m_root->setProse(std::move(page.first));
            setTables({ResultTable(), ResultTable(), std::move(page.second)});
        });
}

void DetailsPanel::presentPlainly(const Inspection &item)
{
    QString sentence;
    QString note;
    ResultTable table;
    m_subtitle->clear();
    setWords(*m_rule, {});
    if (item.isOnObject()) {
        const KernelObject &object = capture().objects[item.object];
        m_title->setText(text::from(object.name));
        m_subtitle->setText(text::objectFacts(object));
        if (!item.state)
            note = tr("Click in its lane to see its state at that time, and who waits for it.");
    } else if (item.entity != EntityId::None) {
        presentHeading(item);
        table = countsTable(capture(), item);
        if (item.job)
            sentence = text::jobSentence(*item.job, capture());
        if (item.slice)
            (item.job ? note : sentence) = text::sliceSentence(*item.slice, capture());
        else if (!item.span())
            askForTaskPage(item.entity);
    } else if (!item.points.empty()) {
        m_title->setText(text::from(capture().channels[item.points.front().channel].name));
        if (!item.texts.empty())
            sentence = text::from(item.texts.front());
        presentOrigin(item.points.front());
        if (item.points.size() > 1 && item.points.front().fields == FieldsId::None)
            note = tr("The table starts at the selected point and lists those after it.");
        table = pointTable(capture(), item);
    } else {
        m_title->setText(tr("Nothing is selected"));
        note = tr("Click in a lane to see its figures, or drag to measure a range. "
                  "W and S zoom, A and D pan, and N finds the next missed deadline.");
    }

    const bool late = item.job && item.job->misses(capture().entities[item.entity].deadline);
    setTone(*m_sentence, late ? Tone::Violation : Tone::Normal);
    setWords(*m_sentence, sentence);
    setWords(*m_note, note);
    for (ProseLabel *label : {m_headline, m_root, m_evidence, m_basis})
        label->setProse({});
    m_bar->setVisible(item.job && item.job->complete());
    if (item.job && item.job->complete())
        m_bar->setJobs(*item.job, std::nullopt, capture());
    setTables({ResultTable(), ResultTable(), std::move(table)});
}

void DetailsPanel::presentOrigin(const Point &point)
{
    QStringList facts;
    if (point.entity != EntityId::None)
        facts << text::from(capture().entities[point.entity].name);
    if (point.core != CoreId::None)
        facts << text::from(capture().cores[point.core].name);
    if (!point.traits.undated)
        facts << text::instant(point.time, capture().timeScale());
    m_subtitle->setText(facts.join(QStringLiteral(" · ")));
}

void DetailsPanel::presentHeading(const Inspection &item)
{
    const Entity &entity = capture().entities[item.entity];
    const TimeScale scale = capture().timeScale();
    m_title->setText(text::nameInProse(item.entity, capture()));

    QStringList facts{text::kindName(entity.kind)};
    if (entity.processId)
        facts << processWords(entity);
    if (entity.priority)
        facts << tr("priority %1").arg(*entity.priority);
    if (entity.period)
        facts << tr("period %1").arg(text::exactDuration(*entity.period, scale));
    if (entity.deadline)
        facts << tr("deadline %1").arg(text::exactDuration(*entity.deadline, scale));
    if (item.job && item.job->started)
        facts << tr("started at %1").arg(text::instant(item.job->span.start, scale));
    m_subtitle->setText(facts.join(QStringLiteral(" · ")));
    setWords(*m_rule, text::jobRuleWords(item.entity, capture()));
}

void DetailsPanel::present(const Explanation &explanation)
{
    const Inspection &item = m_selection.item();
    presentHeading(item);
    text::ExplanationText story = text::tell(explanation, capture());
    const bool late = explanation.job.misses(capture().entities[item.entity].deadline)
        || !explanation.breaches.empty();
    setTone(*m_headline, late ? Tone::Violation : Tone::Normal);
    m_headline->setProse(std::move(story.headline));
    m_root->setProse(std::move(story.root));
    m_evidence->setProse(std::move(story.evidence));
    m_basis->setProse(std::move(story.basis));
    setWords(*m_sentence, {});
    setWords(*m_note, item.slice ? text::sliceSentence(*item.slice, capture()) : QString());
    m_bar->setJobs(explanation.job, explanation.typical, capture());
    m_bar->show();
    const bool hasPath = explanation.shares.size() > 1;
    setTables({hasPath ? forPeople(pathTable(explanation, capture())) : ResultTable(),
               forPeople(partiesTable(explanation, capture())),
               forPeople(countersTable(explanation, capture(), item.slice))});
    if (explanation.cause != Cause::None)
        m_selection.setTrail(trailOf(explanation, capture()));
}

void DetailsPanel::setTables(std::array<ResultTable, PageCount> tables)
{
    const std::array views{m_path, m_parties, m_figures};
    QList<int> filled;
    for (int page = 0; ResultTable & table : tables) {
        if (!table.rows.empty())
            filled << page;
        m_pages->setTabVisible(page, !table.rows.empty());
        views[static_cast<std::size_t>(page++)]->setTable(std::move(table), capture().timeScale());
    }
    m_pages->setVisible(!filled.isEmpty());
    m_pages->tabBar()->setVisible(filled.size() > 1);
    m_pages->setCurrentIndex(filled.contains(m_preferred) ? m_preferred : filled.value(0));
}

} // namespace cpt
