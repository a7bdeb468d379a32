#pragma once

#include "model/core/call_stacks.h"
#include "model/core/capture.h"
#include "model/store/sqlite.h"
#include "model/store/store_writer.h"

// The store's ordinary tables. docs/internals/store.md describes them.
namespace cpt::schema {

constexpr std::int64_t kApplicationId = 0x43505444; // "CPTD"
constexpr std::int64_t kVersion = 2;

/// The public tables that are stored as they are shown.
inline constexpr std::array kOrdinaryTables{
    "stack", "code_place", "call_path", "entity",       "core",      "counter",    "channel",
    "mutex", "text",       "capture",   "trace_source", "hook_cost", "core_total", "problem"};

void create(const sqlite::Database &database);
void write(const sqlite::Database &database, const StoredCapture &capture,
           const DescribeProblem &describe);

/// Throws Failure unless this is a whole store of a version that we know.
StoredCapture read(const sqlite::Database &database, const Path &path);

// The tables of call chains can be large, so they are read only for a profile.
void writeCalls(const sqlite::Database &database, const CallStacks &stacks, const CallPaths &paths);
CallStacks readStacks(const sqlite::Database &database);
CallPaths readPaths(const sqlite::Database &database, std::size_t entities);

} // namespace cpt::schema
