#pragma once

#include "model/core/catalog.h"

// A C++ function's name can run to thousands of characters. These give the form that people see.
namespace cpt {

struct ResultTable;

/// Returns "std::vector<…>::push_back" for such a function's full name. A name that is short
/// enough, or is not a C++ function's, stays as it is.
std::string shortName(std::string_view name);

/// Shortens only a runnable's name.
std::string shortName(const Entity &entity);

/// Shortens each name, but keeps enough that different names stay different.
std::vector<std::string> shortNames(const std::vector<std::string> &names);

/// Returns entityLabels(), with those of runnables shortened.
IdVector<EntityId, std::string> shortEntityLabels(const Catalog &catalog);

/// Gives a short text to the long names of entities in `table`.
void shortenNames(ResultTable &table);

} // namespace cpt
