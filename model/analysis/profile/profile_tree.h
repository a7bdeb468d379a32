#pragma once

#include "model/analysis/profile/profile.h"
#include "model/analysis/query/display_order.h"
#include "model/core/kernel_code.h"
#include "model/core/short_names.h"

#include <map>

namespace cpt {

/// Grows a profile's tree, with one node for each function under each caller.
class ProfileTree {
public:
    ProfileTree(const Capture &capture, Profile &profile)
        : m_labels(entityLabels(capture)),
          m_profile(profile),
          m_isFreeBsd(capture.format == "hwpmc")
    {
        m_profile.nodes.push_back({.function = functionFor({.isThread = true})});
    }

    std::size_t threadNode(EntityId thread)
    {
        const std::string name =
            thread == EntityId::None ? std::string(kUnknownEntity) : m_labels[thread];
        const std::size_t node = child(kWhole, {.name = name, .isThread = true});
        m_profile.nodes[node].thread = thread;
        return node;
    }

    std::size_t runnableNode(std::size_t caller, EntityId runnable)
    {
        return child(caller, {m_labels[runnable]});
    }

    std::size_t codeNode(std::size_t caller, const CodePlace &place)
    {
        return child(caller, {nameOf(place), place.module, false, isKernel(place)});
    }

    bool isKernel(const CodePlace &place) const
    {
        return isKernelModule(place.module) || (m_isFreeBsd && place.module == "kernel");
    }

    /// Completes the tree. Call it once every node has its `self`, or every node has its `total`.
    void finish()
    {
        std::vector<Profile::Node> &nodes = m_profile.nodes;
        std::vector<std::uint64_t> below(nodes.size());
        for (std::size_t index = nodes.size(); index-- > 0;) {
            Profile::Node &node = nodes[index];
            node.total = std::max(node.total, below[index] + node.self);
            node.self = node.total - below[index];
            std::ranges::sort(node.children, [&](std::size_t left, std::size_t right) {
                return std::pair(nodes[right].total, left) < std::pair(nodes[left].total, right);
            });
            if (index != kWhole && node.total > 0) {
                below[node.parent] += node.total;
                nodes[node.parent].children.push_back(index);
            }
        }
        label();
    }

private:
    static constexpr std::size_t kWhole = 0;

    static std::string nameOf(const CodePlace &place)
    {
        if (!place.function.empty())
            return place.function;
        if (place.module == kKernelModule)
            return "[kernel]";
        if (place.module.starts_with('['))
            return place.module;
        return std::string("[").append(place.module.empty() ? "?" : place.module).append("]");
    }

    void label()
    {
        std::vector<std::string> names;
        names.reserve(m_profile.functions.size());
        for (const Profile::Function &function : m_profile.functions)
            names.push_back(function.name);
        names = shortNames(names);
        for (std::size_t index = 0; index < names.size(); ++index)
            m_profile.functions[index].label = std::move(names[index]);
    }

    std::size_t functionFor(Profile::Function function)
    {
        const auto [entry, isNew] = m_functions.try_emplace(
            {function.name, function.module, function.isThread}, m_profile.functions.size());
        if (isNew)
            m_profile.functions.push_back(std::move(function));
        return entry->second;
    }

    std::size_t child(std::size_t parent, Profile::Function function)
    {
        const std::size_t callee = functionFor(std::move(function));
        const auto [entry, isNew] =
            m_children.try_emplace({parent, callee}, m_profile.nodes.size());
        if (isNew)
            m_profile.nodes.push_back({parent, callee, m_profile.nodes[parent].thread});
        return entry->second;
    }

    IdVector<EntityId, std::string> m_labels;
    Profile &m_profile;
    bool m_isFreeBsd; ///< Elsewhere, "kernel" could be any program's name.
    std::map<std::tuple<std::string, std::string, bool>, std::size_t> m_functions;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> m_children;
};

} // namespace cpt
