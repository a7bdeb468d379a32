#pragma once

#include "model/core/event.h"
#include "model/store/sqlite.h"

#include <string>

namespace cpt {

/// Keeps the texts of logs in a scratch file until the store is finished, so that they take no
/// memory and the decoder never touches the database.
class TextSpool final : public TextSink {
public:
    explicit TextSpool(const Path &scratchFolder) : m_path(scratchFolder) {}

    /// Cuts a text at kMaxTextBytes.
    std::int64_t addText(std::string_view text) override;
    void writeTo(const sqlite::Database &database);

    static constexpr std::size_t kMaxTextBytes = 4096;

private:
    void spill();

    TemporaryPath m_path;
    std::optional<File> m_file;
    std::string m_lines; ///< The texts that are not yet in the file.
    std::int64_t m_count = 0;
};

} // namespace cpt
