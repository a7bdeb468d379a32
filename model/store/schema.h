#pragma once

#include "model/core/capture.h"
#include "model/store/sqlite.h"

#include <functional>

// The store's ordinary tables. docs/internals/store.md describes them.
namespace cpt::schema {

constexpr std::int64_t kApplicationId = 0x43505444; // "CPTD"
constexpr std::int64_t kVersion = 2;

/// Puts a problem into words, with its remedy, for readers that have only SQL.
using Describe = std::function<std::string(const Problem &)>;

void create(const sqlite::Database &database);
void write(const sqlite::Database &database, const Capture &capture, const Describe &describe);

/// Throws Failure unless this is a whole store of a version that we know.
Capture read(const sqlite::Database &database, const Path &path);

} // namespace cpt::schema
