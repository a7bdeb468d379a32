#include "model/store/field_blocks.h"

#include "model/store/chunks/checksum.h"

#include <bit>
#include <limits>

namespace cpt {
namespace {

enum FieldType : std::size_t { IntegerField, HexField, RealField, TextField };

constexpr std::size_t kMostListsInBlock = 1024;
constexpr std::size_t kFullBlockBytes = std::size_t{32} << 10;
constexpr std::size_t kMostFieldTextBytes = 4096;
constexpr std::size_t kMostBlockBytes =
    kFullBlockBytes + kMaxFields * 2 * (kMostFieldTextBytes + 16);
constexpr std::size_t kMostOpenBlockMemory = std::size_t{32} << 20;
constexpr std::size_t kMostCachedBlockMemory = std::size_t{32} << 20;
constexpr std::size_t kMemoryOfAnEntry = 80;

struct SpooledBlock {
    std::int64_t key = 0;
    std::uint64_t bytes = 0;
};

std::int64_t blockKey(ChannelId channel, std::uint32_t list)
{
    return static_cast<std::int64_t>(indexOf(channel) << 32U | list);
}

void putVarint(std::vector<std::uint8_t> &bytes, std::uint64_t number)
{
    for (; number >= 0x80; number >>= 7U)
        bytes.push_back(static_cast<std::uint8_t>(number | 0x80U));
    bytes.push_back(static_cast<std::uint8_t>(number));
}

/// Moves the sign to the lowest bit, so that small differences of either sign are small numbers.
std::uint64_t zigzag(std::uint64_t difference)
{
    return difference << 1U ^ (0 - (difference >> 63U));
}

std::uint64_t unzigzag(std::uint64_t stored)
{
    return stored >> 1U ^ (0 - (stored & 1U));
}

std::uint64_t bitsOfNumber(const FieldView &field)
{
    if (const auto *integer = std::get_if<std::int64_t>(&field.value))
        return static_cast<std::uint64_t>(*integer);
    if (const auto *hex = std::get_if<Hex>(&field.value))
        return hex->bits;
    return std::bit_cast<std::uint64_t>(std::get<double>(field.value));
}

/// Takes the numbers and texts of a block from an untrusted store.
struct BlockInput {
    const sqlite::Database &database;
    Bytes rest;
    std::vector<std::string_view> texts{};

    void require(bool condition) const
    {
        if (!condition)
            throw database.damaged("field_block");
    }

    std::uint64_t number()
    {
        std::uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            require(!rest.empty() && shift < 64);
            const std::uint64_t byte = rest.front();
            rest = rest.subspan(1);
            value |= (byte & 0x7FU) << shift;
            if (byte < 0x80)
                return value;
        }
    }

    std::string_view text()
    {
        if (const std::uint64_t known = number(); known > 0) {
            require(known <= texts.size());
            return texts[known - 1];
        }
        const std::uint64_t size = number();
        require(size <= std::min(rest.size(), kMostFieldTextBytes));
        texts.emplace_back(reinterpret_cast<const char *>(rest.data()), size);
        rest = rest.subspan(size);
        return texts.back();
    }
};

} // namespace

// --- Writing ---

FieldsId FieldSpool::add(ChannelId channel, std::span<const FieldView> fields)
{
    if (fields.size() > kMaxFields) {
        std::vector<FieldView> kept(fields.begin(), fields.begin() + kMaxFields - 1);
        kept.push_back({"fields_left_out", std::ssize(fields) - std::ssize(kept)});
        return add(channel, kept);
    }
    Series &series = m_series.ensure(channel);
    if (fields.empty() || series.lists == std::numeric_limits<std::uint32_t>::max())
        return FieldsId::None;
    if (!series.open)
        series.open = std::make_unique<Block>();

    Block &block = *series.open;
    m_memory -= block.memory + block.bytes.capacity();
    block.add(fields);
    m_memory += block.memory + block.bytes.capacity();
    ++series.lists;
    if (block.lists == kMostListsInBlock || block.bytes.size() >= kFullBlockBytes)
        close(channel);
    if (m_memory > kMostOpenBlockMemory)
        closeAll();
    return static_cast<FieldsId>(series.lists);
}

void FieldSpool::Block::add(std::span<const FieldView> fields)
{
    ++lists;
    const bool asBefore =
        std::ranges::equal(fields, shape, [](const FieldView &field, const Slot &slot) {
            return field.value.index() == slot.type && field.name == slot.name;
        });
    putVarint(bytes, asBefore ? 0 : fields.size());
    if (!asBefore) {
        if (fields.size() > shape.capacity())
            memory += (fields.size() - shape.capacity()) * kMemoryOfAnEntry;
        shape.resize(fields.size());
        for (std::size_t index = 0; index < fields.size(); ++index) {
            shape[index].name = fields[index].name.substr(0, kMostFieldTextBytes);
            putVarint(bytes, shape[index].type = fields[index].value.index());
            putText(shape[index].name);
        }
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (const auto *text = std::get_if<std::string_view>(&fields[index].value)) {
            putText(text->substr(0, kMostFieldTextBytes));
        } else {
            const std::uint64_t bits = bitsOfNumber(fields[index]);
            putVarint(bytes, zigzag(bits - shape[index].latest));
            shape[index].latest = bits;
        }
    }
}

void FieldSpool::Block::putText(std::string_view text)
{
    if (const auto known = texts.find(text); known != texts.end())
        return putVarint(bytes, known->second);
    texts.emplace(text, texts.size() + 1);
    memory += kMemoryOfAnEntry + text.size();
    putVarint(bytes, 0);
    putVarint(bytes, text.size());
    bytes.insert(bytes.end(), text.begin(), text.end());
}

void FieldSpool::close(ChannelId channel)
{
    Series &series = m_series[channel];
    const std::unique_ptr<Block> block = std::move(series.open);
    m_memory -= block->memory + block->bytes.capacity();
    appendChecksum(block->bytes);
    const SpooledBlock head{blockKey(channel, series.lists - block->lists + 1),
                            block->bytes.size()};
    if (!m_file)
        m_file = File::create(m_path.path());
    m_file->append({reinterpret_cast<const std::uint8_t *>(&head), sizeof head});
    m_file->append(block->bytes);
}

void FieldSpool::closeAll()
{
    for (const ChannelId channel : m_series.ids()) {
        if (m_series[channel].open)
            close(channel);
    }
}

void FieldSpool::writeTo(const sqlite::Database &database)
{
    closeAll();
    sqlite::Statement insert(database, "INSERT INTO field_block VALUES(?, ?)");
    std::vector<std::uint8_t> bytes;
    for (std::uint64_t offset = 0; m_file && offset < m_file->size(); offset += bytes.size()) {
        SpooledBlock head;
        offset += m_file->read(offset, {reinterpret_cast<std::uint8_t *>(&head), sizeof head});
        bytes.resize(std::min<std::size_t>(head.bytes, kMostBlockBytes));
        if (bytes.empty() || m_file->read(offset, bytes) != head.bytes)
            throw database.damaged("field_block");
        insert.with(head.key, Bytes(bytes)).step();
    }
}

// --- Reading ---

FieldBlockReader::FieldBlockReader(const sqlite::Database &database) : m_database(database)
{
    // In an older store, a table of this name would be a stranger's.
    if (sqlite::Statement version(database, "PRAGMA user_version");
        version.step() && version.integer(0) >= 3)
        m_select.emplace(database,
                         "SELECT id, bytes FROM field_block WHERE id BETWEEN 0 AND ? "
                         "ORDER BY id DESC LIMIT 1");
}

std::span<const FieldView> FieldBlockReader::fieldsOf(const Point &point)
{
    if (point.fields == FieldsId::None)
        return {};
    const std::int64_t key = blockKey(point.channel, static_cast<std::uint32_t>(point.fields));
    const auto holdsIt = [&](Blocks::const_iterator block) {
        return block != m_blocks.end() && key - block->first < std::ssize(block->second.starts) - 1;
    };
    Blocks::const_iterator found = m_blocks.lower_bound(key);
    if (!holdsIt(found) && !holdsIt(found = load(key)))
        throw m_database.damaged("field_block");
    const Block &block = found->second;
    const auto list = static_cast<std::size_t>(key - found->first);
    return std::span(block.fields)
        .subspan(block.starts[list], block.starts[list + 1] - block.starts[list]);
}

FieldBlockReader::Blocks::const_iterator FieldBlockReader::load(std::int64_t key)
{
    if (!m_select || !m_select->with(key).step())
        return m_blocks.end();
    if (m_memory > kMostCachedBlockMemory) {
        m_blocks.clear();
        m_memory = 0;
    }
    const Bytes contents = checkedContents(m_select->blob(1));
    if (contents.size() > kMostBlockBytes)
        return m_blocks.end();
    Block block{{contents.begin(), contents.end()}};
    unpack(block);
    m_memory += block.bytes.size() + block.fields.capacity() * sizeof(FieldView)
        + block.starts.capacity() * sizeof(std::size_t) + kMemoryOfAnEntry;
    return m_blocks.insert_or_assign(m_select->integer(0), std::move(block)).first;
}

void FieldBlockReader::unpack(Block &block) const
{
    struct Slot {
        std::string_view name;
        std::uint64_t type = 0;
        std::uint64_t latest = 0;
    };
    std::vector<Slot> shape;
    block.starts.push_back(0);
    for (BlockInput input{m_database, block.bytes}; !input.rest.empty();) {
        if (const std::uint64_t count = input.number(); count > 0) {
            input.require(count <= kMaxFields);
            shape.resize(count);
            for (Slot &slot : shape) {
                slot.type = input.number();
                slot.name = input.text();
                input.require(slot.type <= TextField);
            }
        }
        for (Slot &slot : shape) {
            FieldView &field = block.fields.emplace_back(FieldView{slot.name});
            if (slot.type == TextField) {
                field.value = input.text();
                continue;
            }
            slot.latest += unzigzag(input.number());
            if (slot.type == IntegerField)
                field.value = static_cast<std::int64_t>(slot.latest);
            else if (slot.type == HexField)
                field.value = Hex{slot.latest};
            else
                field.value = std::bit_cast<double>(slot.latest);
        }
        input.require(block.starts.size() <= kMostListsInBlock);
        block.starts.push_back(block.fields.size());
    }
}

} // namespace cpt
