#pragma once

#include "decode/agent/wire.h"
#include "decode/common/format.h"

#include <memory>

namespace cpt::agent {

/// What causes a firmware's samples, and the code that they lie in.
class Samplers {
public:
    struct DecodedSample {
        ChannelId channel = ChannelId::None;
        StackId stack = StackId::None;
        std::optional<std::int64_t> weight; ///< events, or nanoseconds for a timer
        bool insideIsr = false;             ///< it is of what the innermost ISR has interrupted
    };

    explicit Samplers(DecodeContext &context);
    ~Samplers();

    /// Takes the fields of a sampler's frame.
    void describe(FieldReader fields, TickScale scale);

    /// Takes a sample record from its count of arguments on. Nothing if those are too few. Throws
    /// Failure if a file of symbols is unusable.
    std::optional<DecodedSample> read(FieldReader arguments);

private:
    struct Sampler {
        std::string event; ///< empty if it is unknown
        std::optional<std::int64_t> period;
        bool insideIsr = false;
        ChannelId channel = ChannelId::None; ///< made for its first sample
    };
    struct Code;

    StackId stackOf(std::optional<std::uint64_t> link);

    DecodeContext &m_context;
    std::map<std::uint64_t, Sampler> m_samplers;
    Sampler m_undescribed;
    std::unique_ptr<Code> m_code; ///< read for the first sample
    std::vector<std::uint64_t> m_chain;
};

} // namespace cpt::agent
