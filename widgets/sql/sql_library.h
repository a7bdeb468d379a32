#pragma once

#include "model/analysis/settings/capture.h"

#include <QStringList>

// Statements to start from: examples, and those that were run before.
namespace cpt {

struct SqlExample {
    QString title;
    QString sql;
};

/// Those that suit the capture; never none. They hold no text of the capture's.
std::vector<SqlExample> sqlExamples(const Capture &capture);

/// Newest first, for all captures.
QStringList sqlHistory();
void addToSqlHistory(const QString &sql);

} // namespace cpt
