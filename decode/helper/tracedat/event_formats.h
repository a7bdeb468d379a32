#pragma once

#include "decode/helper/tracedat/field_packer.h"
#include "decode/linux/states.h"
#include "decode/tracedat/protocol.h"

namespace cpt::tracedat {

/// Picks the fields out of raw events, by offsets that are looked up once for each type.
class EventFormats {
public:
    /// Fills in `record`, whose kind is Damage if `raw` fits no format, and returns its text. The
    /// text is valid until the next call, or until `raw` is freed.
    std::string_view read(tep_handle *events, tep_record &raw, std::size_t buffer, Record &record);

    /// Returns the packed fields of the event that was just read, if it has no meaning of its own.
    std::string_view fields() const { return m_packer.packed(); }

    /// Reads the state of a switch again, using what later switches have shown of the kernel.
    void revise(Record &record);

private:
    struct Field {
        std::size_t offset = 0;
        std::size_t size = 0;
        bool isDynamic = false; ///< The field holds the position and length of a string.
    };

    struct TaskFields {
        Field id;
        Field priority;
        Field name;
    };

    struct Layout {
        kernel::Tracepoint kind = kernel::Tracepoint::Other;
        bool lacksField = false;
        std::string name;
        int type = 0; ///< The library's own description does not outlast a reopening of the file.
        /// The first buffer to have this type. Repeats of its events in others are ignored.
        std::size_t buffer = 0;
        std::size_t leastBytes = 0;
        TaskFields first;
        TaskFields second;
        Field number;
        Field success; ///< A wake-up or a handler had no effect if this is 0.
        Field text;
        /// The fields that a vendor has added to an event of the scheduler.
        std::vector<std::string> extra;
    };

    static Layout layoutOf(tep_event &event);
    std::string_view readFields(tep_handle *events, const Layout &layout, tep_record &raw,
                                Record &record);
    std::string_view readOther(tep_handle *events, const Layout &layout, tep_record &raw,
                               Record &record);
    std::uint64_t number(Field field) const;
    std::string_view string(Field field) const;
    Record::Task task(const TaskFields &fields) const;

    std::vector<std::unique_ptr<Layout>> m_layouts;
    /// An IPI is logged as the address of its name.
    std::unordered_map<std::uint64_t, std::string> m_ipiNames;
    std::optional<kernel::States> m_states;
    FieldPacker m_packer;
    std::string_view m_bytes;
    bool m_bigEndian = false;
};

} // namespace cpt::tracedat
