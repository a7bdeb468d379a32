#pragma once

#include "model/core/result_table.h"

#include <QObject>

#include <functional>

namespace cpt {

class Store;

/// Gives all of a table's rows. It runs on another thread, and so owns what it uses.
using TableSource = std::function<void(Store &, TableSink &)>;

/// Saves the tables that lie anywhere within its parent widget.
class TableSaver : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Asks where to, and then writes in the background.
    virtual void save(const QString &title, TableSource source) = 0;
};

} // namespace cpt
