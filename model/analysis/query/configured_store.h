#pragma once

#include "model/analysis/settings/settings.h"
#include "model/store/store_reader.h"

namespace cpt {

/// Joins a store with the user's settings. Every analysis reads one of these.
class ConfiguredStore : public StoreReader {
public:
    /// `capture` must come from the same store. Without one, no settings apply.
    explicit ConfiguredStore(const Path &path, std::shared_ptr<const Capture> capture = nullptr);

    /// The capture never changes, so other threads may share it.
    const std::shared_ptr<const Capture> &sharedCapture() const { return m_capture; }
    const Capture &capture() const { return *m_capture; }

    /// Replaces the capture with one that has these settings, and applies the job rules. That reads
    /// the jobs of each task whose rule or period differs from before.
    void configure(Settings settings);
    /// Replaces the capture with one that was made from the same store elsewhere.
    void setCapture(std::shared_ptr<const Capture> capture);

    /// Opens a second connection with the same settings and cancellation, for another thread.
    /// Returns null if the file has since gone, or been replaced.
    std::unique_ptr<ConfiguredStore> reopened() const;
    /// Does as reopened(), but keeps the connection and its cache, for work that comes often.
    ConfiguredStore *twin();

private:
    std::shared_ptr<const Capture> m_capture;
    std::unique_ptr<ConfiguredStore> m_twin;
};

/// Returns what StoreReader::cells() needs for a real or derived counter of `capture`.
inline CellCounter cellCounterOf(const Capture &capture, CounterId id)
{
    return {id, isDerived(id) ? &capture.derivedCounter(id).formula : nullptr};
}

} // namespace cpt
