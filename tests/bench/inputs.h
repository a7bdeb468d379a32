#pragma once

#include "app/import/importer.h"
#include "tests/simulator/simulator.h"

#include <map>

namespace cpt::bench {

/// Holds a simulated capture of 4 cores, 64 tasks and four counters, and its store. Each is made
/// when it is first asked for, and lasts for the run.
class Inputs {
public:
    static const Inputs &of(std::int64_t millions, bool bursty)
    {
        static std::map<std::pair<std::int64_t, bool>, Inputs> made;
        const auto events = static_cast<std::uint64_t>(millions) * 1'000'000;
        const auto workload = bursty ? sim::burstyWorkload : sim::steadyWorkload;
        return made.try_emplace({millions, bursty}, workload(events)).first->second;
    }

    explicit Inputs(const sim::Workload &workload, const sim::Options &options = {})
    {
        sim::simulateToFile(capture(), workload, options);
    }

    const Path &capture() const { return m_capture.path(); }

    const Path &store() const
    {
        if (!std::filesystem::exists(m_store.path()))
            importCapture({{capture()}}, m_store.path(), {},
                          [](const Problem &) { return std::string(); });
        return m_store.path();
    }

    /// Returns store() after reading it through once. A busy machine may have dropped it from the
    /// page cache, and the benchmark would then measure the disk.
    const Path &warmStore() const
    {
        const File file = File::open(store());
        std::vector<std::uint8_t> buffer(std::size_t{1} << 20);
        for (std::uint64_t offset = 0; offset < file.size(); offset += buffer.size())
            file.read(offset, buffer);
        return store();
    }

    /// Takes a store of the capture that was made elsewhere.
    void adoptStore(const Path &store) const { std::filesystem::rename(store, m_store.path()); }

private:
    TemporaryPath m_capture{std::filesystem::temp_directory_path()};
    TemporaryPath m_store{std::filesystem::temp_directory_path()};
};

} // namespace cpt::bench
