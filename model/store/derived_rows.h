#pragma once

#include "model/core/catalog.h"
#include "model/core/rows.h"

#include <map>
#include <memory>

namespace cpt {

/// Holds jobs and waits that were worked out from a store, in temporary tracks. Any number of
/// threads may read it.
class DerivedRows;

/// Lists the tasks whose jobs and waits are derived, and the rows that replace the stored ones.
using DerivedLanes = std::map<EntityId, std::shared_ptr<const DerivedRows>>;

class DerivedRowWriter {
public:
    explicit DerivedRowWriter(const Catalog &catalog);
    ~DerivedRowWriter();
    DerivedRowWriter(const DerivedRowWriter &) = delete;
    DerivedRowWriter &operator=(const DerivedRowWriter &) = delete;

    /// Each task's rows must come in about the order of their ends.
    void add(const Job &job);
    void add(const Wait &wait);

    std::shared_ptr<const DerivedRows> finish();

private:
    struct Private;
    std::unique_ptr<Private> d;
};

} // namespace cpt
