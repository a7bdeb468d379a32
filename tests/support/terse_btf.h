#pragma once

#include "tests/support/imported.h"

namespace cpt::test {

/// Takes BTF in nanoseconds, with blanks between fields and "; " between rows.
inline Imported importTerse(QByteArray rows, const DecodeOptions &options = {})
{
    // Only Counterpoint's own dialect has losses.
    const char *header = rows.contains("counterpoint_loss")
        ? "#timescale ns\n#counterpoint clock ns -\n"
        : "#timescale ns\n";
    return Imported(header + rows.replace("; ", "\n").replace(' ', ',') + '\n', options);
}

/// Returns None if there is no such entity.
inline EntityId named(const ConfiguredStore &store, const std::string &name)
{
    for (const EntityId id : store.capture().entities.ids()) {
        if (store.capture().entities[id].name == name)
            return id;
    }
    return EntityId::None;
}

/// Returns "-" for None.
inline QString nameOf(const ConfiguredStore &store, EntityId id)
{
    return id == EntityId::None ? "-" : QString::fromStdString(store.capture().entities[id].name);
}

} // namespace cpt::test
