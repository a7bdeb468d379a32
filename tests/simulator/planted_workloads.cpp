// Victim asks Server, which asks Database, and each is on a core of its own. Causes are planted all
// along that way, amid tasks that always take a little time and tasks that have no part at all.

#include "tests/simulator/random.h"
#include "tests/simulator/workload.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace cpt::sim {
namespace {

using namespace std::chrono_literals;

constexpr Ticks cycle = PlantedWorkload::period;
// Victim is due this far into each period, on the timers of the tasks that do not loop.
constexpr Ticks victimsRelease = 3800us;

enum PlantedCore : unsigned { VictimsCore, ServersCore, DatabasesCore, HoldersCore };
enum PlantedTask : std::size_t { Victim, Server, Database };

class Planter {
public:
    explicit Planter(std::uint64_t seed) : m_random(~seed)
    {
        Workload &workload = m_planted.workload;
        workload = {.cores = 4, .duration = 80 * cycle, .tick = 500us};
        workload.objects = {{"Request"}, {"Reply"}, {"Query"}, {"Answer"}};
        workload.tasks = {
            {.name = "Victim",
             .priority = 20,
             .cores = {VictimsCore},
             .period = cycle,
             .deadline = 2400us,
             .body = {work("Prepare", 400us), send("Request"), receive("Reply"),
                      holding("Bus", {work("Transmit", 50us)}), work("Finish", 400us)},
             .loop = Loop{.time = cycle, .startUp = {delay(4ms)}}},
            {.name = "Server",
             .priority = 15,
             .cores = {ServersCore},
             .body = {work("Parse", 200us), holding("Table", {work("LookUp", 50us)}), send("Query"),
                      receive("Answer"), send("Reply")},
             .loop = Loop{.kind = Loop::Kind::Input, .object = "Request"}},
            {.name = "Database",
             .priority = 12,
             .cores = {DatabasesCore},
             .body = {work("Fetch", 200us), send("Answer")},
             .loop = Loop{.kind = Loop::Kind::Input, .object = "Query"}}};
    }

    PlantedWorkload make()
    {
        addNoise();
        std::vector<int> kinds{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        std::vector<std::uint64_t> everies{7, 9, 11, 13};
        for (std::uint64_t causes = m_random.between(2, 4); causes > 0; --causes) {
            m_every = drawFrom(everies);
            m_extra = between(1300us, 2600us);
            plant(drawFrom(kinds));
        }
        return std::move(m_planted);
    }

private:
    static Code work(const std::string &name, Ticks time) { return runnable(name, lasting(time)); }

    Ticks between(Ticks low, Ticks high) { return low + m_random.upTo(high - low); }

    template <typename Item>
    Item drawFrom(std::vector<Item> &items)
    {
        std::swap(items[m_random.between(0, items.size() - 1)], items.back());
        const Item drawn = items.back();
        items.pop_back();
        return drawn;
    }

    // `offset` counts from Victim's release. The first period is left to Victim's start-up.
    void addTask(const std::string &name, std::int32_t priority, unsigned core, Ticks offset,
                 std::vector<Code> body, Ticks period = cycle)
    {
        m_planted.workload.tasks.push_back({.name = name,
                                            .priority = priority,
                                            .cores = {core},
                                            .period = period,
                                            .offset = cycle + victimsRelease + offset,
                                            .body = std::move(body)});
    }

    void addNoise()
    {
        addTask("Alternate", 28, VictimsCore, 100us, {work("Toggle", between(100us, 450us))},
                2 * cycle);
        for (const unsigned core : {VictimsCore, ServersCore, DatabasesCore}) {
            addTask(fmt::format("Regular{}", core), 27, core, 0us,
                    {work(fmt::format("Poll{}", core), between(20us, 120us))},
                    between(1500us, 7ms));
            m_planted.workload.isrs.push_back({.name = fmt::format("Noise{}", core),
                                               .core = core,
                                               .interval = 400us,
                                               .jitter = 900us,
                                               .work = lasting(6us)});
        }
        // Only a job that is long anyway meets this one, which may then take more than the cause
        // did.
        if (m_random.between(0, 1) == 0)
            addTask("Afterwards", 24, VictimsCore, 2600us, {work("Tidy", between(1ms, 3ms))});
        // They are as irregular as the causes, and in step with some of them.
        for (const unsigned core : {VictimsCore, ServersCore, DatabasesCore, HoldersCore}) {
            const std::string name =
                m_planted.bystanders.emplace_back(fmt::format("Bystander{}", core));
            addTask(
                name, 1, core, between(-3ms, 1ms),
                {work(name + "_Work", 300us), inEvery(7 + 2 * core, work(name + "_Extra", 2ms))});
        }
    }

    Code extra(const std::string &root, const char *kind, int hops)
    {
        m_planted.causes.push_back({root, kind, hops});
        return inEvery(m_every, work(root + "_Extra", m_extra));
    }

    void lengthen(PlantedTask index, const char *kind, int hops)
    {
        TaskSpec &task = m_planted.workload.tasks[index];
        task.body.insert(task.body.begin() + 1, extra(task.name, kind, hops));
    }

    void preempt(const std::string &name, unsigned core, Ticks offset, const char *kind, int hops)
    {
        addTask(name, 30 + static_cast<std::int32_t>(m_planted.causes.size()), core, offset,
                {work(name + "_Work", 30us), extra(name, kind, hops)});
    }

    // The holder has let go before its lock is wanted, unless it is long or is preempted.
    void holdLock()
    {
        const bool ofVictim = m_random.between(0, 1) == 0;
        const int hops = ofVictim ? 1 : 2;
        std::vector<Code> held{work("Update", 300us)};
        m_extra += 600us;
        if (m_random.between(0, 1) == 0)
            held.push_back(extra("Holder", "a long critical section", hops));
        else
            preempt("Middle", HoldersCore, 200us, "a lock's holder is preempted", hops + 1);
        addTask("Holder", 5, HoldersCore, 100us, {holding(ofVictim ? "Bus" : "Table", held)});
    }

    void plant(int kind)
    {
        switch (kind) {
        case 0:
            return lengthen(Victim, "more work", 0);
        case 1:
            // Now and then it runs so long that the next job is late too.
            m_extra += m_random.between(0, 2) == 0 ? cycle : 0ms;
            return preempt("Preemptor", VictimsCore, between(-200us, 300us), "a longer preemptor",
                           1);
        case 2:
            m_planted.causes.push_back({"Storm", "an interrupt storm", 1});
            m_planted.workload.isrs.push_back(
                {.name = "Storm",
                 .priority = 5,
                 .work = lasting(18us),
                 .repeats = static_cast<std::uint64_t>(m_extra / 20us),
                 .repeatInterval = 20us});
            return addTask("Device", 2, HoldersCore, -400us,
                           {inEvery(m_every, request("Storm", 200us))});
        case 3:
            return holdLock();
        case 4:
            return lengthen(Server, "a longer server", 1);
        case 5:
            return preempt("ServersRival", ServersCore, 450us, "the server is preempted", 2);
        case 6:
            return lengthen(Database, "a longer second server", 2);
        case 7:
            return preempt("DatabasesRival", DatabasesCore, 700us, "the second server is preempted",
                           3);
        case 8:
            // Pusher has ended by Victim's release. Early, which it has held up, has not.
            m_extra = 1700us;
            addTask("Early", 25, VictimsCore, -2ms, {work("Early_Work", 1700us)});
            return preempt("Pusher", VictimsCore, -2100us, "a preemptor is pushed late", 2);
        default:
            // The same, but the task that comes late is one that the long task sets off.
            addTask("Follower", 26, VictimsCore, 0us, {work("Follower_Work", 1500us)}, 0ms);
            m_extra = 3200us;
            return addTask("Leader", 9, DatabasesCore, -3600us,
                           {work("Leader_Work", 100us),
                            extra("Leader", "a preemptor is set off late", 2),
                            activate("Follower")});
        }
    }

    Random m_random;
    PlantedWorkload m_planted;
    std::uint64_t m_every = 1; // The cause that is being planted strikes in every so many periods.
    Ticks m_extra{};
};

} // namespace

PlantedWorkload plantedCauses(std::uint64_t seed)
{
    return Planter(seed).make();
}

} // namespace cpt::sim
