#pragma once

#include "app/session/side_queries.h"
#include "widgets/panels/table_saver.h"

namespace cpt {

/// Saves the tables within `owner` as the command line writes CSV. Saving can be cancelled.
class CsvSaver : public TableSaver {
    Q_OBJECT

public:
    CsvSaver(Session &session, QWidget &owner);

    void save(const QString &title, TableSource source) override;

signals:
    void message(const QString &text);

private:
    void write(const Path &path, const TableSource &source);

    Session &m_session;
    QWidget &m_owner;
    SideQueries m_queries;
};

} // namespace cpt
