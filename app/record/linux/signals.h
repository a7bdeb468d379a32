#pragma once

#include "app/record/linux/descriptor.h"

#include <array>
#include <csignal>
#include <vector>

namespace cpt::record {

/// Queues SIGCHLD and the signals that would end this process, for as long as the object exists.
class Signals {
public:
    struct Caught {
        int number = 0;
        bool fromTerminal = false; ///< If so, the command has received the signal too.
    };

    Signals();
    ~Signals();
    Signals(const Signals &) = delete;
    Signals &operator=(const Signals &) = delete;

    /// Returns a descriptor that is readable while any signal is queued.
    int descriptor() const { return m_reader.get(); }
    std::vector<Caught> take();

    /// Restores the previous handlers. This is safe after a fork.
    void restore() const;

private:
    static constexpr std::array kNumbers{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGCHLD};

    Descriptor m_reader;
    Descriptor m_writer;
    std::array<struct sigaction, kNumbers.size()> m_before{};
};

} // namespace cpt::record
