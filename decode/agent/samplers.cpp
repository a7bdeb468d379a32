#include "decode/agent/samplers.h"

#include "decode/symbols/address_space.h"
#include "model/core/problem_kinds.h"

#include <fmt/format.h>

#include <limits>

namespace cpt::agent {
namespace {

constexpr std::uint64_t kFixedArguments = 3; // The sampler, the PC and the link.

std::optional<std::int64_t> weightOf(std::uint64_t period, bool timed, TickScale scale)
{
    if (timed) {
        const std::optional<Time> time = scale.timeOf(period);
        period = time ? static_cast<std::uint64_t>(toNs(*time)) : 0;
    }
    if (period == 0 || period > std::uint64_t{std::numeric_limits<std::int64_t>::max()})
        return std::nullopt;
    return static_cast<std::int64_t>(period);
}

std::uint64_t moved(std::uint64_t address, std::uint64_t distance)
{
    return address + static_cast<std::uint64_t>(unzigzag(distance));
}

} // namespace

struct Samplers::Code {
    explicit Code(const std::vector<Path> &files) : symbols(files), space(symbols) {}

    /// Returns whether `link` is a return address, as it is in a function with no frame record, or
    /// none yet. In any other function the register points into the function itself or holds data.
    bool isCaller(std::uint64_t link, std::uint64_t pc) const
    {
        const Symbols::Function *caller = symbols.functionAt(link - 1);
        return caller && caller != symbols.functionAt(pc);
    }

    Symbols symbols;
    AddressSpace space;
};

Samplers::Samplers(DecodeContext &context) : m_context(context) {}

Samplers::~Samplers() = default;

void Samplers::describe(FieldReader fields, TickScale scale)
{
    const std::uint64_t id = fields.number();
    const std::uint64_t period = fields.number();
    const std::uint64_t flags = fields.number();
    const std::string_view event = fields.name();
    if (!fields.ok())
        return;

    const Sampler described{event.empty() ? "sampler " + std::to_string(id) : cleanName(event),
                            weightOf(period, (flags & CPT_SAMPLER_TIMED) != 0, scale),
                            (flags & CPT_SAMPLER_INSIDE_ISR) != 0};
    // The catalog has no times, so where two descriptions differ, neither is known to hold.
    Sampler &known = m_samplers.try_emplace(id, described).first->second;
    if (known.event != described.event)
        known = {.insideIsr = known.insideIsr};
    if (known.period != described.period)
        known.period.reset();
}

std::optional<Samplers::DecodedSample> Samplers::read(FieldReader arguments)
{
    const std::uint64_t count = arguments.number();
    if (count < kFixedArguments)
        return std::nullopt;
    const auto found = m_samplers.find(arguments.number());
    const std::uint64_t pc = arguments.number();
    const std::uint64_t link = moved(pc, arguments.number());
    m_chain.assign(1, pc);
    for (std::uint64_t index = kFixedArguments; index < count && arguments.ok(); ++index)
        m_chain.push_back(moved(m_chain.back(), arguments.number()));

    Sampler &sampler = found != m_samplers.end() ? found->second : m_undescribed;
    if (sampler.channel == ChannelId::None)
        sampler.channel =
            m_context.names.samples(sampler.event.empty() ? "unknown" : sampler.event);
    return DecodedSample{sampler.channel, stackOf(link != pc ? std::optional(link) : std::nullopt),
                         sampler.period, sampler.insideIsr};
}

std::string Samplers::functionName(std::uint64_t address)
{
    const Symbols::Function *function = code().symbols.functionAt(address);
    return function ? cleanName(function->name) : fmt::format("Function {:#x}", address);
}

std::string Samplers::variableName(std::uint64_t address)
{
    return cleanName(code().symbols.nameOfVariable(address));
}

Samplers::Code &Samplers::code()
{
    if (!m_code)
        m_code = std::make_unique<Code>(m_context.options.symbolFiles);
    return *m_code;
}

StackId Samplers::stackOf(std::optional<std::uint64_t> link)
{
    if (link && code().isCaller(*link, m_chain.front()))
        m_chain.insert(m_chain.begin() + 1, *link);

    const bool allWereNamed = code().space.firstUnnamed().empty();
    const StackId stack = m_code->space.stackOf(m_chain, m_context.stacks);
    if (allWereNamed && !m_code->space.firstUnnamed().empty())
        m_context.problems.report({ProblemKind::SymbolsMissing, {m_code->space.firstUnnamed()}});
    return stack;
}

} // namespace cpt::agent
