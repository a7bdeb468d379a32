#pragma once

#include "decode/common/format.h"
#include "decode/ports/function_records.h"

namespace cpt::ports {

/// Says what one port's packets mean, on a channel below the port's own.
class Interpreter {
public:
    virtual ~Interpreter() = default;
    virtual void add(const PortPacket &packet) = 0;
    /// Notes that packets may be missing after those added so far, or there are no more.
    virtual void breakOff() {}
};

struct InterpreterSetup {
    DecodeContext &context;
    const Symbols &symbols;
    ChannelId raw;
    ChannelOption option; ///< The option, with its kind decided.
    std::string core;     ///< The core that is the port's master, if any.
    std::span<const PortPacket> sample;
};

/// Returns null for kinds that mean no more than their packets.
std::unique_ptr<Interpreter> makeInterpreter(const InterpreterSetup &setup);

} // namespace cpt::ports
