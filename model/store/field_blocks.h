#pragma once

#include "model/core/rows.h"
#include "model/core/text.h"
#include "model/store/sql/sqlite.h"

#include <map>

// The fields of points are packed in blocks, each of one channel, since events of one kind have the
// same names and similar values. docs/internals/store.md has the layout.
namespace cpt {

/// Keeps full blocks in a scratch file until the store is finished.
class FieldSpool {
public:
    explicit FieldSpool(const Path &scratchFolder) : m_path(scratchFolder) {}

    FieldsId add(ChannelId channel, std::span<const FieldView> fields);
    void writeTo(const sqlite::Database &database);

private:
    struct Slot {
        std::string name;
        std::size_t type = 0;
        std::uint64_t latest = 0;
    };

    struct Block {
        std::vector<std::uint8_t> bytes;
        std::vector<Slot> shape; ///< The fields of the latest list.
        StringMap<std::size_t> texts;
        std::uint32_t lists = 0;
        std::size_t memory = 0;

        void add(std::span<const FieldView> fields);
        void putText(std::string_view text);
    };

    struct Series {
        std::uint32_t lists = 0;
        std::unique_ptr<Block> open;
    };

    void close(ChannelId channel);
    void closeAll();

    TemporaryPath m_path;
    std::optional<File> m_file;
    IdVector<ChannelId, Series> m_series;
    std::size_t m_memory = 0; ///< An estimate for all open blocks.
};

/// Reads the fields of points, and caches the latest blocks. Throws Failure if one is damaged.
class FieldBlockReader {
public:
    explicit FieldBlockReader(const sqlite::Database &database);

    /// The fields last until the next call. Their text is as the capture had it.
    std::span<const FieldView> fieldsOf(const Point &point);

private:
    struct Block {
        std::vector<std::uint8_t> bytes;
        std::vector<FieldView> fields;
        std::vector<std::size_t> starts; ///< Where each list starts, and where the last ends.
    };
    using Blocks = std::map<std::int64_t, Block, std::greater<>>;

    Blocks::const_iterator load(std::int64_t key);
    void unpack(Block &block) const;

    const sqlite::Database &m_database;
    std::optional<sqlite::Statement> m_select;
    Blocks m_blocks;
    std::size_t m_memory = 0;
};

} // namespace cpt
