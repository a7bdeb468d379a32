#pragma once

#include "app/record/linux/descriptor.h"

#include <array>
#include <csignal>
#include <vector>

namespace cpt::record {

/// While one exists, the signals that would end this process, and SIGCHLD, are queued instead.
class Signals {
public:
    struct Caught {
        int number = 0;
        bool fromTerminal = false; ///< so the command has got it too
    };

    Signals();
    ~Signals();
    Signals(const Signals &) = delete;
    Signals &operator=(const Signals &) = delete;

    /// It can be read while any is queued.
    int descriptor() const { return m_reader.get(); }
    std::vector<Caught> take();

    /// Puts back what was there before. Safe after fork.
    void restore() const;

private:
    static constexpr std::array kNumbers{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGCHLD};

    Descriptor m_reader;
    Descriptor m_writer;
    std::array<struct sigaction, kNumbers.size()> m_before{};
};

} // namespace cpt::record
