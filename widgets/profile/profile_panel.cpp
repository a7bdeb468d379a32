#include "widgets/profile/profile_panel.h"

#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "model/text/profile_words.h"
#include "widgets/profile/flame_view.h"

#include <QScrollBar>
#include <QSplitter>
#include <QStandardItemModel>

namespace cpt {
namespace {

/// Narrows the column of names until the first `columns` fit, so that the figures stay in view.
void makeRoomForFigures(TableView &table, int names, int columns)
{
    const int narrowest = 22 * table.fontMetrics().averageCharWidth();
    int room = table.contentsRect().width() - table.verticalScrollBar()->sizeHint().width();
    for (int column = 0; column < columns; ++column)
        room -= column == names ? 0 : table.columnWidth(column);
    table.setColumnWidth(names, std::min(table.columnWidth(names), std::max(room, narrowest)));
}

} // namespace

ProfilePanel::ProfilePanel(Queries &queries, Selection &selection, QWidget *parent)
    : Panel(queries, selection, parent),
      m_scopeChoice(new Picker(tr("Whose profile"))),
      m_weightChoice(new Picker(tr("Weight"))),
      m_caption(makePlainLabel(Tone::Muted)),
      m_flames(new FlameView),
      m_functions(makeTable(tr("Hot functions"))),
      m_chosen(makePlainLabel()),
      m_calls(makeTable(tr("Callers and callees")))
{
    m_scopeChoice->addItems({tr("All tasks"), {}, {}});
    m_chosen->setContentsMargins(8, 4, 8, 4);
    m_chosen->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    for (TableView *table : {m_functions, m_calls})
        table->setTextElideMode(Qt::ElideMiddle);

    for (QComboBox *choice : {m_scopeChoice, m_weightChoice})
        connect(choice, &QComboBox::currentIndexChanged, this, &ProfilePanel::refresh);

    auto *calls = new QWidget;
    makeColumn(*calls, {m_chosen, m_calls});
    auto *splitter = new QSplitter;
    for (QWidget *part : std::initializer_list<QWidget *>{m_flames, m_functions, calls})
        splitter->addWidget(part);
    splitter->setSizes({4000, 3400, 2600});
    layOut({m_scopeChoice, m_weightChoice}, *m_caption)->addWidget(splitter, 1);

    nameScopes();
    connect(&selection, &Selection::rangeChanged, this, &ProfilePanel::refresh);
    connect(&selection, &Selection::itemChanged, this, [this] {
        nameScopes();
        refresh();
    });
    connect(m_flames, &FlameView::functionChosen, this, &ProfilePanel::choose);
    connect(
        m_functions->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
        [this](const QModelIndex &index) {
            if (index.isValid())
                choose(
                    m_shown.functions[m_functions->tableModel().sourceRow(index.row())].function);
        });
    connect(m_calls, &QTableView::activated, this, [this](const QModelIndex &index) {
        choose(m_relatives[m_calls->tableModel().sourceRow(index.row())].function);
    });
}

void ProfilePanel::showEvent(QShowEvent *)
{
    refresh();
}

void ProfilePanel::followCapture(const CaptureChange &change)
{
    m_weights.clear();
    m_asked.reset();
    if (!change.hasNewJobs()) // With new jobs, the selection has yet to find its job again.
        nameScopes();
    refresh();
}

void ProfilePanel::askForWeights()
{
    m_queries.ask({this, Weights}, &profileWeights, [this](std::vector<ProfileWeight> weights) {
        m_weights = std::move(weights);
        QList<Picker::Item> items;
        for (const ProfileWeight &weight : m_weights) {
            const QString name = text::weightName(weight, capture());
            items << Picker::Item{name, name};
        }
        m_weightChoice->setItems(items);
        if (!m_weights.empty())
            refresh();
    });
}

void ProfilePanel::nameScopes()
{
    const Inspection &item = m_selection.item();
    const bool hasEntity = item.entity != EntityId::None;
    const QString name =
        hasEntity ? text::from(shortName(capture().entities[item.entity])) : QString();
    const auto *choices = static_cast<QStandardItemModel *>(m_scopeChoice->model());
    choices->item(SelectedEntity)->setText(hasEntity ? name : tr("The selected task"));
    choices->item(SelectedEntity)->setEnabled(hasEntity);
    choices->item(SelectedJob)
        ->setText(item.job ? tr("The selected job of %1").arg(name) : tr("The selected job"));
    choices->item(SelectedJob)->setEnabled(item.job.has_value());
    while (!choices->item(m_scopeChoice->currentIndex())->isEnabled())
        m_scopeChoice->setCurrentIndex(m_scopeChoice->currentIndex() - 1);
}

ProfileScope ProfilePanel::scope() const
{
    const Inspection &item = m_selection.item();
    if (m_scopeChoice->currentIndex() == SelectedJob && item.job)
        return ProfileScope::of(*item.job);
    return {m_scopeChoice->currentIndex() == Everything ? EntityId::None : item.entity,
            m_selection.range()};
}

void ProfilePanel::refresh()
{
    if (!isVisible())
        return;
    if (m_weights.empty())
        return askForWeights();
    const std::pair wanted(m_weightChoice->currentIndex(), scope());
    if (std::exchange(m_asked, wanted) == wanted)
        return;
    m_caption->setText(tr("Computing…"));
    m_queries.ask(
        {this, Tree, Queries::Pace::Slow},
        [weight = m_weights[static_cast<std::size_t>(wanted.first)],
         wanted](ConfiguredStore &store) {
            Result result{
                std::make_shared<const Profile>(buildProfile(store, weight, wanted.second))};
            result.functions = hotFunctions(*result.profile);
            result.table = functionsTable(*result.profile, result.functions);
            return result;
        },
        [this, wanted](Result result) { present(std::move(result), wanted.second); });
}

void ProfilePanel::present(Result result, const ProfileScope &scope)
{
    m_shown = std::move(result);
    m_caption->setText(
        tr("Over %1. %2")
            .arg(rangeWords(scope.range), text::profileBasis(*m_shown.profile, capture())));
    m_calls->setTable({}, capture().timeScale()); // Its rows belong to the previous profile.
    m_flames->setProfile(m_shown.profile, m_queries.capture());
    m_functions->setTable(std::move(m_shown.table), capture().timeScale());
    makeRoomForFigures(*m_functions, 0, 3);
    choose(m_shown.functions.empty() ? 0 : m_shown.functions.front().function);
    m_flames->mark({});
}

void ProfilePanel::choose(std::size_t function)
{
    const std::shared_ptr<const Profile> profile = m_shown.profile;
    m_flames->mark(function == 0 ? std::nullopt : std::optional(function));
    m_queries.ask(
        {this, Relatives},
        [profile, function](ConfiguredStore &) { return relativesOf(*profile, function); },
        [this, profile, function](std::vector<CallRelation> relatives) {
            m_relatives = std::move(relatives);
            const Profile::Function &chosen = profile->functions[function];
            m_chosen->setText(function == 0 ? tr("All tasks") : text::from(chosen.label));
            m_chosen->setToolTip(asToolTip(text::from(chosen.name)));
            m_calls->setTable(relativesTable(*profile, m_relatives), capture().timeScale());
            makeRoomForFigures(*m_calls, 1, 3);
        });
}

} // namespace cpt
