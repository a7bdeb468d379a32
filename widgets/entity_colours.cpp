#include "widgets/entity_colours.h"

#include "model/analysis/query/display_order.h"

#include <algorithm>
#include <span>
#include <unordered_map>

namespace cpt {
namespace {

/// Each row has a blue, a green, a violet and a teal. All keep clear of red and amber.
constexpr std::array<QRgb, 12> kHues{0x2374C6, 0x4C9F38, 0x9467E0, 0x12B0B8, //
                                     0x86BDF0, 0x2C6B1C, 0x5B3AA0, 0x6FDDB5, //
                                     0x24456F, 0xA5CC5A, 0xC9ADF2, 0x0A7468};
constexpr std::size_t kFamilies = 4;
constexpr std::size_t kGreens = 1;
constexpr std::size_t kViolets = 2;

/// So many tasks of one name are a pool, whose members share a hue.
constexpr std::size_t kFewestInAPool = 3;
constexpr std::array<int, 3> kShades{100, 86, 73};
constexpr std::size_t kColours = kHues.size() * kShades.size();

std::uint32_t hashOf(std::string_view name)
{
    std::uint32_t hash = 2166136261U; // This is FNV-1a, since std::hash may vary between builds.
    for (const char letter : name)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    hash = (hash ^ (hash >> 16U)) * 0x165667B1U; // The low bits alone are poorly mixed.
    return hash ^ (hash >> 15U);
}

/// Returns a colour by its number. Numbers run through all hues of one shade, then the next shade.
QColor colourNumber(std::size_t number)
{
    const QColor hue(kHues[number % kHues.size()]);
    return {hue.lighter(kShades[number / kHues.size() % kShades.size()]).rgb()};
}

/// Hands out colours, each of another family than the one or two before it.
class Dealer {
public:
    std::size_t next(std::string_view name, bool isLate)
    {
        const std::size_t preferred = hashOf(name) % kHues.size();
        for (std::size_t step = 0;; ++step) {
            if (step == kColours) {
                m_taken = {};
                step = 0;
            }
            const std::size_t number =
                step / kHues.size() * kHues.size() + (preferred + step) % kHues.size();
            // Under the red of a miss, green turns brown and violet turns plum.
            const std::size_t family = number % kFamilies;
            const bool clashes =
                isLate ? family == kGreens || family == kViolets : family == m_families.front();
            if (m_taken[number] || clashes || family == m_families.back())
                continue;
            m_taken[number] = true;
            m_families = {m_families.back(), family};
            return number;
        }
    }

private:
    std::array<bool, kColours> m_taken{};
    std::array<std::size_t, 2> m_families{kFamilies, kFamilies};
};

} // namespace

EntityColours::EntityColours(const Catalog &catalog)
{
    // Tasks and ISRs get their colours first, since they appear side by side in a core's lane.
    std::vector<EntityId> order = entitiesByConcern(catalog);
    std::stable_partition(order.begin(), order.end(), [&](EntityId id) {
        return catalog.entities[id].kind != EntityKind::Runnable;
    });
    std::unordered_map<std::string_view, std::vector<EntityId>> namesakes;
    for (const EntityId id : order)
        namesakes[catalog.entities[id].name].push_back(id);

    Dealer dealer;
    for (const EntityId id : order) {
        const Entity &entity = catalog.entities[id];
        const std::vector<EntityId> &pool = namesakes[entity.name];
        const bool isPool = pool.size() >= kFewestInAPool;
        if (entity.kind == EntityKind::Idle || (isPool && id != pool.front()))
            continue;
        std::size_t number = dealer.next(entity.name, isSeenLate(catalog, id));
        for (const EntityId member :
             std::span(isPool ? pool.data() : &id, isPool ? pool.size() : 1)) {
            m_choices[entity.name].try_emplace(catalog.entities[member].osId, colourNumber(number));
            number += kHues.size();
        }
    }
}

QColor EntityColours::of(const Entity &entity) const
{
    if (const auto named = m_choices.find(entity.name); named != m_choices.end()) {
        if (const auto found = named->second.find(entity.osId); found != named->second.end())
            return found->second;
    }
    return ofName(entity.name);
}

QColor EntityColours::ofName(std::string_view name)
{
    return colourNumber(hashOf(name) % kHues.size());
}

QColor legibleOn(QColor canvas, QColor hue)
{
    constexpr int brightEnough = 140;
    if (qGray(canvas.rgb()) >= brightEnough)
        return hue;
    const int shortfall = std::max(brightEnough - qGray(hue.rgb()), 0);
    const auto lift = [&](int part) { return std::min(part + shortfall * 3 / 4, 255); };
    return {lift(hue.red()), lift(hue.green()), lift(hue.blue())};
}

} // namespace cpt
