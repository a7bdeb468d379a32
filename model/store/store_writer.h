#pragma once

#include "model/core/call_stacks.h"
#include "model/platform/files.h"
#include "model/platform/threading.h"
#include "model/store/import_overview.h"

#include <functional>

namespace cpt {

/// Puts a problem into words, with its remedy, for readers that have only SQL.
using DescribeProblem = std::function<std::string(const Problem &)>;

/// Writes a store under a temporary name. Only finish() makes it appear at `destination`.
class StoreWriter final : public RowSink {
public:
    StoreWriter(const Path &destination, const Catalog &catalog,
                Threading threads = Threading::One);
    ~StoreWriter() override;

    void addAny(AnyRow row) override;
    StackId addCall(StackId caller, EntityId callee) override;

    /// Until finish(), these may be used on a different thread from the one that adds rows.
    TextSink &texts();
    CallStacks &stacks();

    bool ranOutOfCalls() const;

    /// Waits until the writing thread has nothing left to do.
    void pause();

    /// Returns the cells of an ImportOverview of the rows so far. Call pause() first.
    std::map<Lane, std::vector<Cell>> overview();

    void finish(const StoredCapture &capture, const DescribeProblem &describe);

private:
    class Private;
    std::unique_ptr<Private> d;
};

} // namespace cpt
