#pragma once

#include "decode/btf/names.h"
#include "decode/common/format.h"

namespace cpt::btf {

/// Holds what the `#counterpoint` lines of a file have declared, by the names that its rows use.
struct Declarations {
    bool any = false;
    NameTable<CounterId> counters;
    NameTable<ChannelId> channels;
    NameTable<EntityId> entities;
    NameTable<ObjectId> objects;

    /// Takes the text after '#'. Cores and entities go to `names`.
    void read(std::string_view parameter, DecodeContext &context, Names &names);
};

} // namespace cpt::btf
