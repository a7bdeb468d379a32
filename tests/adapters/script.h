#pragma once

#include "tests/support/imported.h"

extern "C" {
#include "tests/adapters/mock/machine.h"
}

#include <counterpoint/agent.h>

#include <array>

namespace cpt::test {

// Sets the script's time and core.
inline void at(std::uint32_t microseconds, unsigned core = 0)
{
    machine.now_us = microseconds;
    machine.core = core;
}

// Imports the capture that a script left in the agent's memory. Times are in microseconds.
class Recording : public Imported {
public:
    explicit Recording(std::span<const std::uint8_t> memory) : Imported(bytesOf(memory)) {}

    // Returns the core's slices as "name start end".
    QString slices(int core = 0)
    {
        return answer(QString("SELECT e.name, start_ns / 1000, end_ns / 1000 FROM slice "
                              "JOIN entity e ON e.id = entity_id JOIN core c ON c.id = core_id "
                              "WHERE kind <> 'runnable' AND c.name = 'Core %1' ORDER BY start_ns")
                          .arg(core));
    }

    // Returns the complete jobs as "activation start end CET waiting".
    QString jobs(const QString &name)
    {
        return answer(QString("SELECT activate_ns / 1000, start_ns / 1000, end_ns / 1000, "
                              "cet_ns / 1000, waiting_ns / 1000 FROM job "
                              "JOIN entity e ON e.id = entity_id "
                              "WHERE complete AND name = '%1' ORDER BY start_ns")
                          .arg(name));
    }

    // Returns marks, values and priorities as "channel time value".
    QString points()
    {
        return answer("SELECT name, ts_ns / 1000, value FROM point "
                      "JOIN channel c ON c.id = channel_id ORDER BY name, ts_ns");
    }

    // Returns what was done to an object as "time context operation outcome level".
    QString operations(const QString &name)
    {
        return answer(QString("SELECT ts_ns / 1000, e.name, operation, outcome, level "
                              "FROM object_event JOIN object o ON o.id = object_id "
                              "LEFT JOIN entity e ON e.id = entity_id WHERE o.name = '%1'")
                          .arg(name));
    }
};

/// Starts the agent on core 0 at time 0.
class Script {
public:
    Script()
    {
        at(0);
        const cpt_setup setup{.memory = m_memory.data(), .bytes = m_memory.size()};
        cpt_init(&setup);
        cpt_start();
    }

    Recording stopAt(std::uint32_t microseconds)
    {
        stopAllCores(microseconds);
        return Recording(m_memory);
    }

    static void stopAllCores(std::uint32_t microseconds)
    {
        for (unsigned core = 0; core < CPT_CORES; ++core) {
            at(microseconds, core);
            cpt_stop();
        }
    }

private:
    std::array<std::uint8_t, 8192> m_memory{};
};

} // namespace cpt::test
