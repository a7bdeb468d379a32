#include "decode/ports/port_map.h"
#include "model/core/problem_kinds.h"

#include <fmt/format.h>

namespace cpt::ports {
namespace {

struct BoardMaster {
    std::uint8_t id;
    std::string_view name;
    bool isCore;
};

// These are the secure ids; a non-secure access adds 64.
constexpr std::uint8_t kJunoNonSecure = 64;
constexpr std::array<BoardMaster, 11> kJuno{{{0, "A57-0", true},
                                             {1, "A57-1", true},
                                             {4, "A53-0", true},
                                             {5, "A53-1", true},
                                             {6, "A53-2", true},
                                             {7, "A53-3", true},
                                             {32, "Mali-T624", false},
                                             {33, "SCP", false},
                                             {34, "Expansion", false},
                                             {62, "Default master", false},
                                             {63, "Debug port", false}}};

std::optional<MasterOption> junoMaster(std::int64_t id)
{
    for (const BoardMaster &known : kJuno) {
        if (id == known.id || id == known.id + kJunoNonSecure)
            return MasterOption{static_cast<std::uint8_t>(id), std::string(known.name),
                                known.isCore, id == known.id};
    }
    return std::nullopt;
}

/// Returns how many parts of the address the option gives, or nothing if any part differs.
std::optional<int> closeness(const ChannelOption &option, const StimulusPort &address)
{
    const auto fits = [](const auto &wanted, std::optional<std::int64_t> actual) {
        return !wanted || actual == std::int64_t{*wanted};
    };
    if (!fits(option.traceId, address.traceId) || !fits(option.master, address.master)
        || !fits(option.number, address.channel))
        return std::nullopt;
    return (option.traceId ? 1 : 0) + (option.master ? 1 : 0) + (option.number ? 1 : 0);
}

std::string labelOf(const ChannelOption &option)
{
    if (!option.name.empty())
        return option.name;
    const auto part = [](const auto &number) { return number ? std::to_string(*number) : "*"; };
    return fmt::format("M{} / C{}", part(option.master), part(option.number));
}

} // namespace

std::optional<MasterOption> PortMap::master(std::optional<std::int64_t> id) const
{
    if (!id)
        return std::nullopt;
    std::optional<MasterOption> found =
        m_options.board == kBoardNames[0] ? junoMaster(*id) : std::nullopt;
    for (const MasterOption &given : m_options.masters) {
        if (given.id == *id)
            found = given;
    }
    return found;
}

std::string PortMap::masterName(std::int64_t id) const
{
    const MasterOption known = master(id).value_or(MasterOption{});
    const std::string name = known.name.empty() ? fmt::format("M{}", id) : known.name;
    return known.secure ? name + (*known.secure ? " secure" : " non-secure") : name;
}

const ChannelOption &PortMap::channel(const StimulusPort &address)
{
    static const ChannelOption nothing;
    const ChannelOption *best = &nothing;
    int bestCloseness = 0;
    for (const ChannelOption &option : m_options.channels) {
        const std::optional<int> close = closeness(option, address);
        if (close)
            m_used.insert(&option);
        if (close >= bestCloseness) {
            best = &option;
            bestCloseness = *close;
        }
    }
    return *best;
}

void PortMap::reportUnused(ProblemLog &problems) const
{
    for (const ChannelOption &option : m_options.channels) {
        if (!m_used.contains(&option))
            problems.report({ProblemKind::ChannelAbsent, {labelOf(option)}});
    }
}

} // namespace cpt::ports
