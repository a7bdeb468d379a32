#pragma once

#include "model/store/field_blocks.h"

#include <string>

namespace cpt {

/// Keeps the texts of logs in a scratch file until the store is finished, so that they take no
/// memory and the decoder never touches the database.
class TextSpool final : public TextSink {
public:
    explicit TextSpool(const Path &scratchFolder) : m_path(scratchFolder), m_fields(scratchFolder)
    {
    }

    /// Cuts a text at kMaxTextBytes.
    std::int64_t addText(std::string_view text) override;
    FieldsId addFields(ChannelId channel, std::span<const FieldView> fields) override
    {
        return m_fields.add(channel, fields);
    }
    void writeTo(const sqlite::Database &database);

    static constexpr std::size_t kMaxTextBytes = 4096;

private:
    void spill();

    TemporaryPath m_path;
    std::optional<File> m_file;
    std::string m_lines; ///< The texts that are not yet in the file.
    std::int64_t m_count = 0;
    FieldSpool m_fields;
};

} // namespace cpt
