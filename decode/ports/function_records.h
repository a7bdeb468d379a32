#pragma once

#include "decode/ports/port_packet.h"
#include "decode/symbols/symbols.h"

namespace cpt::ports {

/// How a message holds a function's address and its caller's, as Linux's stm_ftrace writes them.
struct CallLayout {
    std::size_t headerBytes = 0; ///< Linux 4.10 and later put ftrace's entry header first
    std::size_t addressBytes = 8;
    bool highWordFirst = false; ///< an early driver split 64 bits so

    struct Call {
        std::uint64_t address;
        std::uint64_t caller;
    };

    std::size_t size() const { return headerBytes + 2 * addressBytes; }

    /// Nothing if the message is of another size or type.
    std::optional<Call> read(Bytes message) const;
};

struct CallFit {
    CallLayout layout;
    bool convincing = false; ///< nearly all messages hold what look like code addresses
};

/// The layout that explains most of the messages in `sample`.
CallFit fitCallLayout(std::span<const PortPacket> sample, const Symbols &symbols);

} // namespace cpt::ports
