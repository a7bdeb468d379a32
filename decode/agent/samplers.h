#pragma once

#include "decode/agent/wire.h"
#include "decode/common/format.h"

#include <memory>

namespace cpt::agent {

/// Describes what causes a firmware's samples, and resolves the code that they lie in.
class Samplers {
public:
    struct DecodedSample {
        ChannelId channel = ChannelId::None;
        StackId stack = StackId::None;
        std::optional<std::int64_t> weight; ///< In events, or nanoseconds for a timer.
        bool insideIsr = false;             ///< It samples what the innermost ISR interrupted.
    };

    explicit Samplers(DecodeContext &context);
    ~Samplers();

    /// Takes the fields of a sampler's frame.
    void describe(FieldReader fields, TickScale scale);

    /// Reads a sample record, starting at its argument count. Returns nothing if there are too few
    /// arguments. Throws Failure if a symbol file is unusable.
    std::optional<DecodedSample> read(FieldReader arguments);

    /// Returns the name of the function at `address`, or else the address. Throws as read() does.
    std::string functionName(std::uint64_t address);
    /// As functionName(), but returns nothing if no variable is known to hold `address`.
    std::string variableName(std::uint64_t address);

private:
    struct Sampler {
        std::string event; ///< Empty if it is unknown.
        std::optional<std::int64_t> period;
        bool insideIsr = false;
        ChannelId channel = ChannelId::None; ///< Created at the first sample.
    };
    struct Code;

    Code &code();
    StackId stackOf(std::optional<std::uint64_t> link);

    DecodeContext &m_context;
    std::map<std::uint64_t, Sampler> m_samplers;
    Sampler m_undescribed;
    std::unique_ptr<Code> m_code; ///< Loaded at its first use.
    std::vector<std::uint64_t> m_chain;
};

} // namespace cpt::agent
