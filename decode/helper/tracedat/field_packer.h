#pragma once

#include "decode/helper/tracedat/library.h"
#include "decode/tracedat/protocol.h"

namespace cpt::tracedat {

/// Packs the fields of one raw event, in the form that protocol.h gives.
class FieldPacker {
public:
    void clear() { m_packed.clear(); }
    void addText(std::string_view name, std::string_view text);

    /// Adds each field that lies within `bytes`.
    void addAll(const tep_event &event, std::string_view bytes);
    void add(const tep_format_field &field, std::string_view bytes);

    std::string_view packed() const { return m_packed; }

private:
    void addNumber(const tep_format_field &field, std::string_view name, std::string_view bytes);
    void addArray(const tep_format_field &field, std::string_view bytes);
    void begin(FieldForm form, std::string_view name);
    void putText(std::string_view text);

    std::string m_packed;
};

} // namespace cpt::tracedat
