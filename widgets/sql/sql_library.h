#pragma once

#include "model/analysis/settings/capture.h"

#include <QStringList>

// These functions supply statements to start from: examples, and the user's history.
namespace cpt {

struct SqlExample {
    QString title;
    QString sql;
};

/// Returns at least one example that suits the capture. No example has text from the capture.
std::vector<SqlExample> sqlExamples(const Capture &capture);

/// Returns the statements that were run on any capture, newest first.
QStringList sqlHistory();
void addToSqlHistory(const QString &sql);

} // namespace cpt
