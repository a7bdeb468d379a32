#pragma once

#include "widgets/panels/table_saver.h"

namespace cpt {

class Workbench;

/// Saves the tables within a workbench as the command line writes CSV.
class CsvSaver : public TableSaver {
    Q_OBJECT

public:
    explicit CsvSaver(Workbench &workbench);

    void save(const QString &title, TableSource source) override;

private:
    Workbench &m_workbench;
};

} // namespace cpt
