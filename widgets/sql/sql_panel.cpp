#include "widgets/sql/sql_panel.h"

#include "model/text/messages.h"
#include "model/text/numbers.h"
#include "widgets/sql/sql_editor.h"
#include "widgets/sql/sql_library.h"

#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTreeWidget>

namespace cpt {

SqlPanel::SqlPanel(Queries &queries, Selection &selection, QWidget *parent)
    : Panel(queries, selection, parent),
      m_run(new QPushButton(tr("Run"))),
      m_cancel(new QPushButton(tr("Cancel"))),
      m_caption(makePlainLabel(Tone::Muted)),
      m_schema(new QTreeWidget),
      m_editor(new SqlEditor),
      m_results(new QStackedWidget),
      m_table(makeTable(tr("Query result"))),
      m_notice(makeParagraph(Tone::Normal, {}, Qt::AlignCenter))
{
    m_schema->setAccessibleName(tr("Tables and columns"));
    m_schema->setToolTip(tr("Double-click a name to insert it."));
    m_schema->setHeaderHidden(true);
    m_schema->setFrameShape(QFrame::NoFrame);
    m_schema->setExpandsOnDoubleClick(false);
    m_notice->setMargin(12);
    m_results->addWidget(m_notice);
    m_results->addWidget(m_table);
    m_editor->setPlainText(sqlHistory().value(0, sqlExamples(capture()).front().sql));
    setFocusProxy(m_editor);
    showNotice(tr("Press Ctrl+Enter to run the statement. A row with an entity_id or a time, such "
                  "as start_ns, leads to the timeline."));

    auto *splitter = new QSplitter;
    splitter->addWidget(m_schema);
    splitter->addWidget(m_editor);
    splitter->addWidget(m_results);
    splitter->setSizes({160, 520, 680});
    QVBoxLayout *layout = makeColumn(*this);
    layout->addLayout(makeBar());
    layout->addWidget(splitter, 1);
    setRunning(false);

    connect(m_editor, &SqlEditor::runRequested, this, &SqlPanel::runEditor);
    connect(m_schema, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        m_editor->insertPlainText(item->text(0));
        m_editor->setFocus();
    });
    connect(m_table, &QTableView::clicked, this, &SqlPanel::follow);
    connect(m_table, &QTableView::activated, this, &SqlPanel::follow);
    connect(&selection, &Selection::rangeChanged, this, &SqlPanel::catchUp);
    followCapture({});
}

void SqlPanel::followCapture(const CaptureChange &change)
{
    // Of the settings, only those that change jobs can change an answer.
    if (change.hasNewJobs()) {
        m_examples->clear();
        for (const SqlExample &example : sqlExamples(capture()))
            m_examples->addAction(example.title, this, [this, sql = example.sql] {
                m_editor->replaceText(sql);
                runEditor();
            });
        m_tables.clear();
        m_table->setTable({}, capture().timeScale());
        m_isOutdated = true;
        setRunning(false);
    }
    catchUp();
}

QBoxLayout *SqlPanel::makeBar()
{
    m_run->setToolTip(tr("Run the statement (Ctrl+Enter)"));
    m_cancel->setToolTip(tr("Stop the query (Esc)"));
    connect(m_run, &QPushButton::clicked, this, &SqlPanel::runEditor);
    connect(m_cancel, &QPushButton::clicked, this, &SqlPanel::cancel);

    auto *examples = new QPushButton(tr("Examples"));
    m_examples = new QMenu(examples);
    examples->setMenu(m_examples);
    auto *history = new QPushButton(tr("History"));
    history->setMenu(new QMenu(history));
    connect(history->menu(), &QMenu::aboutToShow, this,
            [this, history] { listHistory(*history->menu()); });

    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(8, 4, 8, 4);
    bar->setSpacing(6);
    for (QPushButton *button : {m_run, m_cancel, examples, history}) {
        button->setFocusPolicy(Qt::TabFocus);
        if (button->menu()) // The style leaves no gap before the arrow.
            button->setMinimumWidth(button->sizeHint().width() + 12);
        bar->addWidget(button);
    }
    m_caption->setMinimumWidth(1);
    bar->addSpacing(6);
    bar->addWidget(m_caption, 1);
    return bar;
}

void SqlPanel::listHistory(QMenu &menu)
{
    constexpr int widest = 640;
    menu.clear();
    for (const QString &sql : sqlHistory()) {
        const QString title =
            menu.fontMetrics().elidedText(sql.simplified(), Qt::ElideRight, widest);
        menu.addAction(menuText(title), this, [this, sql] {
            m_editor->replaceText(sql);
            m_editor->setFocus();
        });
    }
    if (menu.isEmpty())
        menu.addAction(tr("Nothing has been run yet"))->setEnabled(false);
}

void SqlPanel::listTables(std::vector<SqlTable> tables)
{
    m_tables = std::move(tables);
    m_schema->clear();
    for (const SqlTable &table : m_tables) {
        auto *item = new QTreeWidgetItem(m_schema, {text::from(table.name)});
        for (const std::string &column : table.columns)
            item->addChild(new QTreeWidgetItem({text::from(column)}));
    }
}

void SqlPanel::showEvent(QShowEvent *)
{
    catchUp();
}

/// Nothing is read while the panel is hidden.
void SqlPanel::catchUp()
{
    if (!isVisible())
        return;
    if (m_tables.empty())
        m_queries.ask(
            {this, Tables}, [](ConfiguredStore &store) { return sqlTables(store); },
            [this](std::vector<SqlTable> tables) { listTables(std::move(tables)); });
    if (m_question && (m_isOutdated || m_question->range != m_selection.range()))
        run(m_question->sql);
}

/// While a query runs, Esc stops it rather than clearing the selection.
bool SqlPanel::event(QEvent *event)
{
    return (m_running && takeEscape(*event, [this] { cancel(); })) || QWidget::event(event);
}

// --- Running ---

void SqlPanel::runEditor()
{
    const QString sql = m_editor->toPlainText();
    m_editor->setFocus();
    if (sql.trimmed().isEmpty())
        return;
    addToSqlHistory(sql);
    run(sql);
}

void SqlPanel::run(const QString &sql)
{
    const Question question{sql, m_selection.range()};
    m_question = question;
    m_isOutdated = false;
    setRunning(true);
    m_caption->setText(tr("Running over %1…").arg(rangeWords(question.range)));
    m_queries.ask(
        {this, Statement, Queries::Pace::Unbounded},
        [question, tables = m_tables](ConfiguredStore &store) -> Outcome {
            try {
                return answerSql(store, question.sql.toStdString(), question.range, kMostRows);
            } catch (const Failure &failure) {
                return explainSqlFailure(failure, question.sql, tables);
            } catch (...) {
                return SqlMistake{text::describeCurrentException()};
            }
        },
        [this, question](Outcome outcome) {
            setRunning(false);
            std::visit([&](auto &result) { present(question, std::move(result)); }, outcome);
        });
}

void SqlPanel::cancel()
{
    m_queries.cancel({this, Statement});
    setRunning(false);
    showNotice(tr("The query was cancelled."));
}

void SqlPanel::setRunning(bool running)
{
    m_running = running;
    m_cancel->setEnabled(running);
}

// --- Answering ---

void SqlPanel::present(const Question &question, SqlAnswer answer)
{
    const auto rows = static_cast<int>(answer.table.rows.size());
    const QString pattern = answer.cut
        ? tr("Only the first %Ln row(s), in %1, over %2. Save as CSV gives them all.", nullptr,
             rows)
        : tr("%Ln row(s) in %1, over %2.", nullptr, rows);
    m_caption->setText(pattern.arg(text::duration(answer.took, TimeBase::Nanoseconds),
                                   rangeWords(question.range)));

    m_table->sortByColumn(-1, Qt::AscendingOrder); // The statement has an order of its own.
    m_table->setTable(std::move(answer.table), capture().timeScale());
    m_table->setSource([this, question, cut = answer.cut]() -> TableSource {
        if (!cut)
            return m_table->shownRows();
        return [question](ConfiguredStore &store, TableSink &sink) {
            store.query(question.sql.toStdString(), question.range, sink);
        };
    });
    m_results->setCurrentWidget(m_table);
}

void SqlPanel::present(const Question &question, const SqlMistake &mistake)
{
    showNotice(mistake.message);
    if (mistake.position >= 0 && question.sql == m_editor->toPlainText())
        m_editor->pointAt(mistake.position, mistake.length);
}

void SqlPanel::showNotice(const QString &words)
{
    m_question.reset();
    m_caption->clear();
    m_notice->setText(words);
    m_results->setCurrentWidget(m_notice);
}

void SqlPanel::follow(const QModelIndex &index)
{
    const TableModel &model = m_table->tableModel();
    const auto address = RowAddress::of(model.columns(), model.figuresAt(index.row()), capture());
    m_queries.ask(
        {this, Following}, [address](ConfiguredStore &store) { return inspectRow(store, address); },
        [this, span = address.span()](const Inspection &item) {
            if (!item.empty())
                m_selection.reveal(item);
            // The timeline zooms in on a job by itself, and a point needs no zoom.
            const auto shown = item.slice ? item.slice->span : span;
            if (shown && (item.slice || !item.span()))
                m_selection.revealSpan(*shown);
        });
}

} // namespace cpt
