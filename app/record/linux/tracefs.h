#pragma once

#include "app/record/record.h"
#include "model/platform/files.h"

#include <map>

namespace cpt::record {

/// Says where a field lies in a tracepoint's raw data.
struct TraceField {
    std::size_t offset = 0;
    std::size_t size = 0;
    bool isSigned = false;
    bool isIndirect = false; ///< The field holds the offset and size of its text.
};

/// Holds what tracefs says of a tracepoint.
struct TraceFormat {
    /// Parses the tracepoint's file `format`.
    explicit TraceFormat(std::string_view text);

    std::optional<std::uint64_t> id;
    /// An array of numbers has a field for each item, such as "args[0]".
    std::map<std::string, TraceField, std::less<>> fields;
    std::map<std::uint64_t, std::string> symbols; ///< The names that it prints for numbers.
};

struct Tracepoint {
    enum class Scope : std::uint8_t {
        Threads,  ///< It fires in the program's threads.
        Cpus,     ///< It can fire in any thread, on behalf of the program's.
        Attached, ///< As Cpus, but it is wanted only for a process that is not our child.
        System    ///< As Cpus, but it is wanted only with the whole system.
    };

    /// Appends the fields in `raw` to the record's values and text.
    void read(Bytes raw, Record &record) const;

    std::string name;
    RecordKind kind = RecordKind::Switch;
    Scope scope = Scope::Cpus;
    std::uint64_t id = 0;
    TraceField thread;
    std::vector<TraceField> numbers;
    std::vector<TraceField> texts;
};

struct Tracefs {
    /// Reads the formats from wherever tracefs is mounted. It mounts nothing.
    Tracefs(bool isAttached, bool wholeSystem);

    std::string whyUnusable;             ///< Empty if the switches and wake-ups are there.
    std::vector<Tracepoint> tracepoints; ///< The first is sched_switch.
    std::vector<std::string> missing;
    std::map<std::uint64_t, std::string> stateLetters;
};

/// Fills in the names of the kernel's functions, by address, as far as this user may see them.
void nameKernelFunctions(std::map<std::uint64_t, std::string> &functions);

} // namespace cpt::record
