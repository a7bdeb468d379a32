#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace cpt {

// Each id counts from 0 in the order of its catalog list.
enum class CoreId : std::uint16_t { None = 0xFFFF };
enum class EntityId : std::uint32_t { None = 0xFFFF'FFFF };
enum class ChannelId : std::uint32_t { None = 0xFFFF'FFFF };
enum class ObjectId : std::uint32_t { None = 0xFFFF'FFFF };
enum class StackId : std::uint32_t { None = 0xFFFF'FFFF };
enum class PlaceId : std::uint32_t { None = 0xFFFF'FFFF };
enum class CounterId : std::uint8_t { None = 0xFF };

template <typename Id>
constexpr std::size_t indexOf(Id id)
{
    return static_cast<std::size_t>(id);
}

/// Holds items that only one type of id can index.
template <typename Id, typename Item>
class IdVector {
public:
    Id add(Item item)
    {
        m_items.push_back(std::move(item));
        return static_cast<Id>(m_items.size() - 1);
    }

    /// Returns the item for `id`, default-constructing any missing items. Invalidates references.
    Item &ensure(Id id)
    {
        if (!contains(id))
            m_items.resize(indexOf(id) + 1);
        return (*this)[id];
    }

    std::vector<Id> ids() const
    {
        std::vector<Id> all(size());
        for (std::size_t index = 0; index < all.size(); ++index)
            all[index] = static_cast<Id>(index);
        return all;
    }

    bool contains(Id id) const { return indexOf(id) < m_items.size(); }
    Item &operator[](Id id) { return m_items[indexOf(id)]; }
    const Item &operator[](Id id) const { return m_items[indexOf(id)]; }
    std::size_t size() const { return m_items.size(); }
    bool empty() const { return m_items.empty(); }
    auto begin() { return m_items.begin(); }
    auto end() { return m_items.end(); }
    auto begin() const { return m_items.begin(); }
    auto end() const { return m_items.end(); }

private:
    std::vector<Item> m_items;
};

} // namespace cpt
