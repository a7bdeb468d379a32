#pragma once

#include "app/config/editor.h"
#include "model/analysis/settings/settings.h"

#include <map>

// Changes to a config that name what they change, not where it is. They still apply after the file
// has been edited by hand, and touch only the keys that differ.
namespace cpt::config {

/// An entry's keys, in lower case, with their values as a person types them. None is empty.
using Keys = std::map<std::string, std::string>;

/// This top-level list is edited like an array whose entries have only a name.
constexpr std::string_view kIdleTasks = "idle_tasks";

struct Edit {
    std::string array;
    std::optional<Keys> before; ///< none for a new entry
    std::optional<Keys> after;  ///< none to remove it
};

using Edits = std::vector<Edit>;

std::vector<Keys> entriesOf(const Value &top, std::string_view array);

/// Throws Failure if the text is in a form that cannot be patched.
void applyEdits(Editor &editor, const Edits &edits);

/// What a config with just this entry says. Throws Failure as reading that config would.
Settings readEntry(std::string_view array, const Keys &keys);

} // namespace cpt::config
