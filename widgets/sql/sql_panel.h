#pragma once

#include "widgets/panels/panel.h"
#include "widgets/sql/sql_mistake.h"

class QMenu;
class QPushButton;
class QStackedWidget;
class QTreeWidget;

namespace cpt {

class SqlEditor;

/// Runs SQL on the tables of docs/reference/sql.md. The panel follows the selected range, and its
/// rows link to the timeline.
class SqlPanel final : public Panel {
    Q_OBJECT

public:
    static constexpr std::size_t kMostRows = 10'000;

    SqlPanel(Queries &queries, Selection &selection, QWidget *parent = nullptr);

    bool isRunning() const { return m_running; }

protected:
    bool event(QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    enum Topic { Statement, Tables, Following };

    struct Question {
        QString sql;
        TimeRange range;
    };
    using Outcome = std::variant<SqlAnswer, SqlMistake>;

    void followCapture(const CaptureChange &change) override;
    QBoxLayout *makeBar();
    void catchUp();
    void listHistory(QMenu &menu);
    void listTables(std::vector<SqlTable> tables);

    void runEditor();
    void run(const QString &sql);
    void cancel();
    void setRunning(bool running);

    void present(const Question &question, SqlAnswer answer);
    void present(const Question &question, const SqlMistake &mistake);
    void showNotice(const QString &words);
    void follow(const QModelIndex &index);

    std::vector<SqlTable> m_tables;

    QPushButton *m_run;
    QPushButton *m_cancel;
    QMenu *m_examples = nullptr;
    QLabel *m_caption;
    QTreeWidget *m_schema;
    SqlEditor *m_editor;
    QStackedWidget *m_results;
    TableView *m_table;
    QLabel *m_notice; ///< Shown instead of the table.

    std::optional<Question> m_question; ///< The query that is running, or whose result is shown.
    bool m_running = false;
    bool m_isOutdated = false; ///< Whether the store's rows changed after the query started.
};

} // namespace cpt
