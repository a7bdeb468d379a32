#pragma once

#include "app/config/editor.h"
#include "model/analysis/settings/settings.h"

#include <map>

// An edit names what it changes in a config, not where that is. It therefore still applies after
// the file has been edited by hand, and it touches only the keys that differ.
namespace cpt::config {

/// Maps an entry's keys, in lower case, to their values as a person types them. None is empty.
using Keys = std::map<std::string, std::string>;

/// This top-level list is edited like an array whose entries have only a name.
constexpr std::string_view kIdleTasks = "idle_tasks";

struct Edit {
    std::string array;
    std::optional<Keys> before; ///< Absent for a new entry.
    std::optional<Keys> after;  ///< Absent if the entry is to be removed.
};

using Edits = std::vector<Edit>;

std::vector<Keys> entriesOf(const Value &top, std::string_view array);

/// Throws Failure if the text is in a form that cannot be patched.
void applyEdits(Editor &editor, const Edits &edits);

/// Returns the settings of a config with only this entry. Throws Failure as reading it would.
Settings readEntry(std::string_view array, const Keys &keys);

} // namespace cpt::config
