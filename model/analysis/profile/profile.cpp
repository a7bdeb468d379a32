#include "model/analysis/profile/profile.h"

#include "model/analysis/profile/profile_tree.h"
#include "model/analysis/query/lane_scans.h"
#include "model/analysis/settings/linux_clocks.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

#include <map>

namespace cpt {
namespace {

bool isRunnable(const Catalog &catalog, EntityId id)
{
    return id != EntityId::None && catalog.entities[id].kind == EntityKind::Runnable;
}

bool hasRunnables(const Catalog &catalog)
{
    return std::ranges::count(catalog.entities, EntityKind::Runnable, &Entity::kind) > 0;
}

EntityId rootOf(const CallPaths &paths, StackId path)
{
    while (paths.calls()[path].caller != StackId::None)
        path = paths.calls()[path].caller;
    return paths.calls()[path].callee;
}

/// Extends a scope with what tells one job from simultaneous jobs of the same entity.
struct Filter : ProfileScope {
    CoreId core = CoreId::None;     ///< Set for an ISR's job, which stays on one core.
    std::optional<EntityId> thread; ///< The task or ISR that called a runnable.

    Filter(ConfiguredStore &store, const ProfileScope &scope) : ProfileScope(scope)
    {
        if (jobCore == CoreId::None)
            return;
        if (isRunnable(store.capture(), entity)) {
            for (const Slice &slice :
                 store.scan<Slice>(entity, {range.start, range.start + Duration(1)})) {
                if (slice.core == jobCore && store.callPaths().calls().contains(slice.path))
                    thread = rootOf(store.callPaths(), slice.path);
            }
        }
        const EntityId host = thread.value_or(entity);
        if (host != EntityId::None && store.capture().entities[host].kind == EntityKind::Isr)
            core = jobCore;
    }
};

using StackWeights = std::map<std::pair<EntityId, StackId>, std::uint64_t>;

StackWeights weighSamples(ConfiguredStore &store, const Filter &scope, Profile &profile)
{
    LaneScans<Slice> slices(store, ScanColumns::Main);
    const bool ofRunnable = isRunnable(store.capture(), scope.entity);
    const auto inScope = [&](const StackSample &sample) {
        if (!ofRunnable)
            return scope.entity == EntityId::None || sample.entity == scope.entity;
        bool inside = false;
        slices.forEach(Lane::slicesOf(scope.entity), {sample.time, sample.time + Duration(1)},
                       [&](const Slice &slice) { inside |= slice.core == sample.core; });
        return inside && scope.thread.value_or(sample.entity) == sample.entity;
    };

    StackWeights weights;
    StackWeights counts;
    const CounterId counter = profile.weight.counter;
    for (const StackSample &sample : store.scan<StackSample>(profile.weight.samples, scope.range)) {
        if (!inScope(sample)
            || (scope.core != CoreId::None && sample.core != CoreId::None
                && sample.core != scope.core))
            continue;
        ++profile.samples;
        const std::optional<Count> count = sample.counts[counter];
        if (counter == CounterId::None ? !sample.weight : !count) {
            ++profile.leftOut;
            ++counts[{sample.entity, sample.stack}];
            continue;
        }
        weights[{sample.entity, sample.stack}] +=
            count ? count->value : static_cast<std::uint64_t>(*sample.weight);
        profile.quality = std::max(profile.quality, count.value_or(Count{}).quality);
    }
    profile.countsSamples = counter == CounterId::None && weights.empty() && !counts.empty();
    profile.leftOut = profile.countsSamples ? 0 : profile.leftOut;
    return profile.countsSamples ? counts : weights;
}

/// perf ends the name of an event with ":u" or "/u" if it counts only in user code.
bool countsOnlyUserCode(std::string_view event)
{
    const std::size_t end = event.find_last_of(":/");
    const std::string_view modifiers = end == std::string_view::npos ? "" : event.substr(end + 1);
    return modifiers.find_first_not_of("uhHGpPSD") == std::string_view::npos
        && modifiers.find('u') != std::string_view::npos;
}

void weighKernel(ConfiguredStore &store, const ProfileTree &tree, Profile &profile)
{
    const Capture &capture = store.capture();
    profile.omitsKernel =
        countsOnlyUserCode(capture.channels[profile.weight.samples].sampledEvent())
        || std::ranges::count(capture.problems, ProblemKind::KernelNotSampled, &Problem::kind) > 0;
    if (profile.omitsKernel
        || std::ranges::none_of(store.callStacks().places(),
                                [&](const CodePlace &place) { return tree.isKernel(place); }))
        return;
    std::uint64_t weight = 0;
    for (const Profile::Node &node : profile.nodes)
        weight += profile.functions[node.function].isKernel ? node.self : 0;
    profile.inKernel = weight;
}

void addSamples(ConfiguredStore &store, const Filter &scope, ProfileTree &tree, Profile &profile)
{
    const CallStacks &stacks = store.callStacks();
    std::map<std::tuple<std::size_t, std::string_view, std::int64_t>, std::uint64_t> lines;
    std::map<std::pair<EntityId, StackId>, std::size_t> placed;
    std::vector<StackId> unplaced;
    for (const auto &[key, weight] : weighSamples(store, scope, profile)) {
        const auto [thread, innermost] = key;
        StackId stack = innermost;
        for (; stacks.calls().contains(stack) && !placed.contains({thread, stack});
             stack = stacks.calls()[stack].caller)
            unplaced.push_back(stack);
        std::size_t node =
            stacks.calls().contains(stack) ? placed[{thread, stack}] : tree.threadNode(thread);
        for (; !unplaced.empty(); unplaced.pop_back()) {
            const PlaceId place = stacks.calls()[unplaced.back()].callee;
            node = placed[{thread, unplaced.back()}] = tree.codeNode(node, stacks.places()[place]);
        }
        profile.nodes[node].self += weight;

        if (!stacks.calls().contains(innermost))
            continue;
        if (const CodePlace &place = stacks.places()[stacks.calls()[innermost].callee];
            !place.file.empty() && weight > 0)
            lines[{profile.nodes[node].function, place.file, place.line}] += weight;
    }
    for (const auto &[key, weight] : lines)
        profile.lines.push_back(
            {std::get<0>(key), std::string(std::get<1>(key)), std::get<2>(key), weight});
    std::ranges::stable_sort(profile.lines, std::greater(), &Profile::Line::self);
    weighKernel(store, tree, profile);
}

std::uint64_t weightOf(const Totals &totals, Profile &profile)
{
    if (profile.weight.isTime())
        return static_cast<std::uint64_t>(toNs(totals.time()));
    profile.leftOut += totals.slicesWithout(profile.weight.counter);
    const Count count = totals.count(profile.weight.counter).value_or(Count{});
    profile.quality = std::max(profile.quality, count.quality);
    return count.value;
}

/// A runnable's slices hold those of its callees, so they give each call path's total.
void addRunnables(ConfiguredStore &store, const Filter &scope, ProfileTree &tree, Profile &profile)
{
    const Capture &capture = store.capture();
    const CallPaths &tracked = store.callPaths();
    const auto &calls = tracked.calls();
    IdVector<StackId, std::optional<std::size_t>> nodes; // Empty if the path is out of scope.
    IdVector<EntityId, std::vector<StackId>> pathsOf;
    for (const StackId id : calls.ids()) {
        const auto [caller, callee] = calls[id];
        std::optional<std::size_t> node;
        if (caller == StackId::None) {
            if (scope.entity == EntityId::None || callee == scope.entity)
                node = tree.threadNode(callee);
        } else if (callee != EntityId::None && nodes[caller]) {
            node = tree.runnableNode(*nodes[caller], callee);
        } else if (callee != EntityId::None && callee == scope.entity) {
            if (const EntityId root = rootOf(tracked, caller); scope.thread.value_or(root) == root)
                node = tree.runnableNode(tree.threadNode(root), callee);
        }
        if (caller != StackId::None && callee != EntityId::None)
            pathsOf.ensure(callee).push_back(id);
        nodes.add(node);
    }

    for (const EntityId id : capture.entities.ids()) {
        const std::vector<StackId> &paths = pathsOf.ensure(id);
        const bool isThread = !isRunnable(capture, id) && !capture.isIdle(id)
            && (scope.entity == EntityId::None || scope.entity == id);
        if (!isThread
            && std::ranges::none_of(paths, [&](StackId path) { return nodes[path].has_value(); }))
            continue;
        if (paths.size() <= 1 && scope.core == CoreId::None) {
            const std::size_t node = isThread ? tree.threadNode(id) : *nodes[paths.front()];
            profile.nodes[node].total +=
                weightOf(store.totals(Lane::slicesOf(id), scope.range), profile);
        } else {
            std::map<std::size_t, Totals> sums;
            for (const Slice &slice : store.scan<Slice>(id, scope.range)) {
                const auto node = isThread       ? tree.threadNode(id)
                    : nodes.contains(slice.path) ? nodes[slice.path]
                                                 : std::nullopt;
                if (node && (scope.core == CoreId::None || slice.core == scope.core))
                    sums[*node].add(slice, true, scope.range);
            }
            for (const auto &[node, totals] : sums)
                profile.nodes[node].total += weightOf(totals, profile);
        }
    }
}

/// Returns the counters that were read with a channel's samples, going by a few stretches of them.
CounterMask countersBeside(ConfiguredStore &store, ChannelId channel)
{
    constexpr int probes = 4;
    constexpr int samplesInAProbe = 1024;
    const TimeRange span = store.capture().span;
    CounterMask counters = 0;
    Scan<StackSample> samples = store.scan<StackSample>(channel);
    for (int probe = 0; probe < probes; ++probe) {
        int left = samplesInAProbe;
        const Time from = span.start + span.length() / probes * probe;
        for (const StackSample &sample : samples.seek({from, TimeRange::all().end})) {
            counters |= sample.counts.known;
            if (--left == 0)
                break;
        }
    }
    return counters;
}

} // namespace

std::optional<double> Profile::kernelShare() const
{
    if (!inKernel || total() == 0)
        return std::nullopt;
    return static_cast<double>(*inKernel) / static_cast<double>(total());
}

bool Profile::weighsTime() const
{
    const std::string event = weight.name.substr(0, weight.name.find(':')); // No modifiers.
    const bool isClock = event == "timer" || isLinuxClock(event);
    return weight.isTime() || (isClock && !countsSamples && quality == Quality::Exact);
}

bool hasProfile(const Catalog &catalog)
{
    return hasRunnables(catalog)
        || std::ranges::count(catalog.channels, ChannelKind::Samples, &Channel::kind) > 0;
}

std::vector<ProfileWeight> profileWeights(ConfiguredStore &store)
{
    const Capture &capture = store.capture();
    std::vector<ProfileWeight> weights;
    const auto addCounters = [&](ChannelId samples, CounterMask counters) {
        forEachCounter(counters, [&](std::size_t index) {
            const auto counter = static_cast<CounterId>(index);
            weights.push_back({samples, counter, capture.counters[counter].name});
        });
    };
    std::vector<ChannelId> sampled = capture.channels.ids();
    std::erase_if(sampled,
                  [&](ChannelId id) { return capture.channels[id].kind != ChannelKind::Samples; });
    weights.reserve(sampled.size());
    for (const ChannelId id : sampled)
        weights.push_back({id, CounterId::None, capture.channels[id].sampledEvent()});
    for (const ChannelId id : sampled)
        addCounters(id, countersBeside(store, id));
    if (hasRunnables(capture)) {
        weights.push_back({.name = "time"});
        addCounters(ChannelId::None, maskOf(capture.counters.size()) - 1);
    }
    return weights;
}

ProfileWeight profileWeightNamed(ConfiguredStore &store, std::string_view name, bool ofRunnables)
{
    std::string names;
    for (const ProfileWeight &weight : profileWeights(store)) {
        if (ofRunnables && weight.isSampled())
            continue;
        if (name.empty() || equalsIgnoringCase(weight.name, name))
            return weight;
        if ((", " + names + ", ").find(", " + weight.name + ", ") == std::string::npos)
            names.append(names.empty() ? "" : ", ").append(weight.name);
    }
    throw names.empty() ? Failure(ErrorCode::NoProfile)
                        : Failure(ErrorCode::UnknownEvent, {std::string(name), names});
}

Profile buildProfile(ConfiguredStore &store, const ProfileWeight &weight, const ProfileScope &scope)
{
    Profile profile{weight};
    ProfileTree tree(store.capture(), profile);
    (weight.isSampled() ? addSamples : addRunnables)(store, Filter(store, scope), tree, profile);
    tree.finish();
    return profile;
}

} // namespace cpt
