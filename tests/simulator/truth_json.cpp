#include "tests/simulator/truth_json.h"

#include <nlohmann/json.hpp>

#include <array>
#include <fstream>
#include <stdexcept>

namespace cpt::sim {
namespace {

using Json = nlohmann::ordered_json;

Json toJson(const Usage &usage, const Truth &truth)
{
    Json json{{"ns", usage.ns}};
    for (std::size_t counter = 0; counter < truth.counterNames.size(); ++counter)
        json[truth.counterNames[counter]] = usage.counters[counter];
    return json;
}

Json toJson(const Durations &durations)
{
    return {{"sum_ns", durations.sumNs}, {"max_ns", durations.maxNs}};
}

Json toJson(const JobTotals &jobs)
{
    return {{"complete", jobs.complete},
            {"deadline_misses", jobs.deadlineMisses},
            {"ipt", toJson(jobs.ipt)},
            {"cet", toJson(jobs.cet)},
            {"preempted", toJson(jobs.preempted)},
            {"waiting", toJson(jobs.waiting)},
            {"rt", toJson(jobs.rt)}};
}

Json toJson(const EntityTruth &entity, const Truth &truth)
{
    constexpr std::array kindNames{"task", "isr", "runnable", "idle"};
    Json json{{"name", entity.name},
              {"kind", kindNames[static_cast<std::size_t>(entity.kind)]},
              {"usage", toJson(entity.usage, truth)}};
    if (entity.kind == EntityKind::Task)
        json["jobs"] = toJson(entity.jobs);
    return json;
}

Json toJson(const TrueJob &job, const Truth &truth)
{
    constexpr std::array kindNames{"whole", "start-up", "cut", "skipped", "empty"};
    return {{"task", truth.entities[job.entity].name},
            {"kind", kindNames[static_cast<std::size_t>(job.kind)]},
            {"release_ns", job.releaseNs},
            {"start_ns", job.startNs ? Json(*job.startNs) : Json()},
            {"end_ns", job.endNs},
            {"waiting_ns", job.waitingNs},
            {"usage", toJson(job.usage, truth)},
            {"held_back", job.heldBack}};
}

Json toJson(const CoreTruth &core, const Truth &truth)
{
    return {{"whole", toJson(core.whole, truth)},
            {"idle", toJson(core.idle, truth)},
            {"unknown", toJson(core.unknown, truth)}};
}

} // namespace

void writeTruthJson(const std::filesystem::path &path, const Truth &truth)
{
    Json json{{"start_ns", truth.startNs}, {"end_ns", truth.endNs}, {"events", truth.events}};
    for (const CoreTruth &core : truth.cores)
        json["cores"].push_back(toJson(core, truth));
    for (const EntityTruth &entity : truth.entities)
        json["entities"].push_back(toJson(entity, truth));
    for (const TrueJob &job : truth.jobs)
        json["jobs"].push_back(toJson(job, truth));

    std::ofstream file(path);
    if (!(file << json.dump(2) << std::endl))
        throw std::runtime_error("Cannot write " + path.string());
}

} // namespace cpt::sim
