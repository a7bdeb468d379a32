#pragma once

#include "decode/ctf/layout.h"
#include "model/core/progress.h"

#include <optional>

namespace cpt::ctf {

/// Makes a temporary folder of links to one trace's files. The library takes every file in a folder
/// for a stream, and refuses them all if one is incomplete.
class StagingFolder {
public:
    /// Describes a stream that could be kept only up to `bytes`.
    struct Cut {
        Path stream;
        std::uint64_t bytes = 0;
    };

    StagingFolder(const TraceFiles &trace, const std::string &inputName,
                  const Cancellation &cancellation);

    const Path &folder() const { return m_folder; }
    const std::vector<Cut> &cuts() const { return m_cuts; }

    /// Returns the machine that recorded the trace, if the trace says.
    const std::string &host() const { return m_host; }

    /// Returns why the metadata cannot be read, or an empty string.
    const std::string &error() const { return m_error; }

    /// Returns the user's file that `staged` stands for.
    Path original(const Path &staged) const { return m_source / staged.filename(); }

private:
    Path makeFolder(const char *name, const Path &metadata) const;
    bool opens(const Path &folder);
    void salvage(const Path &stream, const Path &trial);

    const std::string &m_inputName;
    const Cancellation &m_cancellation;
    TemporaryPath m_root;
    Path m_source;
    Path m_folder;
    std::vector<Cut> m_cuts;
    std::string m_host;
    std::string m_error;
};

} // namespace cpt::ctf
