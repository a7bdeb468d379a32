#pragma once

#include "decode/ports/port_packet.h"
#include "decode/symbols/symbols.h"

namespace cpt::ports {

/// Says how a message holds a function's address and its caller's, as Linux's stm_ftrace writes.
struct CallLayout {
    std::size_t headerBytes = 0; ///< Linux 4.10 and later put ftrace's entry header first.
    std::size_t addressBytes = 8;
    bool highWordFirst = false; ///< An early driver split 64 bits this way.

    struct Call {
        std::uint64_t address;
        std::uint64_t caller;
    };

    std::size_t size() const { return headerBytes + 2 * addressBytes; }

    /// Returns nothing if the message is of another size or type.
    std::optional<Call> read(Bytes message) const;
};

struct CallFit {
    CallLayout layout;
    bool convincing = false; ///< Whether nearly all messages seem to hold code addresses.
};

/// Returns the layout that explains most of the messages in `sample`.
CallFit fitCallLayout(std::span<const PortPacket> sample, const Symbols &symbols);

} // namespace cpt::ports
