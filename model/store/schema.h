#pragma once

#include "model/core/call_stacks.h"
#include "model/core/capture.h"
#include "model/store/sql/sqlite.h"
#include "model/store/store_writer.h"

// The store's ordinary tables. docs/internals/store.md describes them.
namespace cpt::schema {

constexpr std::int64_t kApplicationId = 0x43505444; // "CPTD"
constexpr std::int64_t kVersion = 3;

/// This ends each of a problem's arguments, which hold no control characters.
constexpr char kArgumentEnd = '\n';

/// The public tables that are stored as they are shown.
inline constexpr std::array kOrdinaryTables{"stack",     "code_place", "call_path", "entity",
                                            "core",      "counter",    "channel",   "mutex",
                                            "object",    "text",       "capture",   "trace_source",
                                            "hook_cost", "core_total", "problem"};

void create(const sqlite::Database &database);
/// Creates only the tables that a TrackWriter fills.
void createTracks(const sqlite::Database &database);
void write(const sqlite::Database &database, const StoredCapture &capture,
           const DescribeProblem &describe);

/// Both functions throw Failure unless this is a whole store of a version that we know.
std::int64_t checkedVersion(const sqlite::Database &database, const Path &path);
StoredCapture read(const sqlite::Database &database, const Path &path);

// The tables of call chains can be large, so they are read only for a profile.
void writeCalls(const sqlite::Database &database, const CallStacks &stacks, const CallPaths &paths);
CallStacks readStacks(const sqlite::Database &database);
CallPaths readPaths(const sqlite::Database &database, std::size_t entities);

} // namespace cpt::schema
