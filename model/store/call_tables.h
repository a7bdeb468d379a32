#pragma once

#include "model/core/call_stacks.h"
#include "model/store/sqlite.h"

// The tables of call chains. They can be large, so they are read only for a profile.
namespace cpt::schema {

void writeCalls(const sqlite::Database &database, const CallStacks &stacks, const CallPaths &paths);

CallStacks readStacks(const sqlite::Database &database);
CallPaths readPaths(const sqlite::Database &database, std::size_t entities);

} // namespace cpt::schema
