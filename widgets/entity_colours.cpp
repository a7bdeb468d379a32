#include "widgets/entity_colours.h"

#include <algorithm>

namespace cpt {
namespace {

/// These hues lie far apart in Oklab, with normal sight and with each kind of dichromacy, and keep
/// clear of red and amber.
constexpr std::array<QRgb, 12> kHues{0x0591B9, 0x879325, 0xA392EA, 0x068957, 0x92BBE3, 0x8E3D70,
                                     0x19B793, 0x5653A4, 0xB0BD53, 0x9E6D8F, 0x59D6C0, 0x696B0E};
constexpr std::array<int, 3> kShades{100, 86, 73};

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
    return QColor(kHues[number % kHues.size()])
        .lighter(kShades[number / kHues.size() % kShades.size()]);
}

} // namespace

EntityColours::EntityColours(const Catalog &catalog)
{
    // Tasks and ISRs get their colours first, since they appear side by side in a core's lane.
    std::vector<const Entity *> threads;
    std::vector<const Entity *> runnables;
    for (const Entity &entity : catalog.entities) {
        if (entity.kind != EntityKind::Idle)
            (entity.kind == EntityKind::Runnable ? runnables : threads).push_back(&entity);
    }
    std::vector<bool> taken(kHues.size() * kShades.size());
    shareOut(std::move(threads), taken);
    shareOut(std::move(runnables), taken);
}

void EntityColours::shareOut(std::vector<const Entity *> entities, std::vector<bool> &taken)
{
    // Entities are sorted by name, so that their order in a capture makes no difference.
    std::sort(entities.begin(), entities.end(), [](const Entity *left, const Entity *right) {
        return std::tie(left->name, left->osId) < std::tie(right->name, right->osId);
    });
    for (std::size_t shade = 0; shade < taken.size(); shade += kHues.size()) {
        for (std::size_t step = 0; step < kHues.size(); ++step) {
            std::erase_if(entities, [&](const Entity *entity) {
                const std::size_t number = shade + (hashOf(entity->name) + step) % kHues.size();
                if (taken[number])
                    return false;
                taken[number] = true;
                m_choices[entity->name].push_back({entity->osId, colourNumber(number)});
                return true;
            });
        }
    }
    for (const Entity *entity : entities)
        m_choices[entity->name].push_back({entity->osId, colourNumber(hashOf(entity->name))});
}

QColor EntityColours::of(const Entity &entity) const
{
    if (const auto found = m_choices.find(entity.name); found != m_choices.end()) {
        for (const Choice &choice : found->second) {
            if (choice.osId == entity.osId)
                return choice.colour;
        }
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
