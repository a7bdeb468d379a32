#pragma once

#include "decode/common/words.h"

namespace cpt {

/// Maps names that are looked up on every line. Most are short, and are then hashed and compared as
/// two words, which is several times as quick as a StringMap.
template <typename Value>
class NameTable {
public:
    /// Returns the value of `name`, or null. The pointer is valid until a name is added.
    const Value *find(std::string_view name) const
    {
        const std::uint32_t number = m_slots[slotOf(name)];
        return number == 0 ? nullptr : &m_entries[number - 1].value;
    }

    /// Returns the value of `name`, set to `initial` if new. It is valid until a name is added.
    Value &ensure(std::string_view name, const Value &initial = {})
    {
        if (2 * m_entries.size() >= m_slots.size())
            grow();
        std::uint32_t &number = m_slots[slotOf(name)];
        if (number == 0) {
            m_entries.push_back({endsOf(name), std::string(name), initial});
            number = static_cast<std::uint32_t>(m_entries.size());
        }
        return m_entries[number - 1].value;
    }

private:
    /// A name's first and last words. With the length, they identify a name of up to two words.
    using Ends = std::pair<words::Word, words::Word>;

    struct Entry {
        Ends ends;
        std::string name;
        Value value;
    };

    static Ends endsOf(std::string_view name)
    {
        if (name.size() < words::kBytes)
            return {words::first(name), 0};
        return {words::load<words::kBytes>(name.data()),
                words::load<words::kBytes>(name.data() + name.size() - words::kBytes)};
    }

    static std::uint64_t mixed(std::uint64_t bits)
    {
        bits *= 0x9E37'79B9'7F4A'7C15U;
        return bits ^ bits >> 32U;
    }

    /// Returns the slot that has the name, or else the free slot where it belongs.
    std::size_t slotOf(std::string_view name) const
    {
        const Ends ends = endsOf(name);
        const bool isShort = name.size() <= 2 * words::kBytes;
        const std::uint64_t hash =
            isShort ? mixed(mixed(ends.first) + ends.second) >> 24U : StringHash{}(name);
        for (auto slot = static_cast<std::size_t>(hash);; ++slot) {
            slot &= m_slots.size() - 1;
            if (m_slots[slot] == 0)
                return slot;
            const Entry &entry = m_entries[m_slots[slot] - 1];
            if (entry.ends == ends && entry.name.size() == name.size()
                && (isShort || entry.name == name))
                return slot;
        }
    }

    void grow()
    {
        m_slots.assign(2 * m_slots.size(), 0);
        std::uint32_t number = 0;
        for (const Entry &entry : m_entries)
            m_slots[slotOf(entry.name)] = ++number;
    }

    std::vector<Entry> m_entries;
    /// Each slot has an entry's number from 1, or 0 if it is free. The size is a power of two.
    std::vector<std::uint32_t> m_slots = std::vector<std::uint32_t>(64);
};

} // namespace cpt
