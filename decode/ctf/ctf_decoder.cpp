#include "decode/ctf/system.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

namespace cpt::ctf {
namespace {

class Decoder {
public:
    Decoder(const Input &input, DecodeContext &context) : m_input(input), m_context(context) {}

    void run()
    {
        const std::vector<TraceFiles> traces = findTraces(m_input.path());
        if (traces.empty() && startsWithPacket(m_input.path()))
            throw Failure(ErrorCode::BadHeader,
                          {m_input.name(), "CTF", "no metadata lies beside it"});
        if (traces.empty())
            throw Failure(ErrorCode::WrongFormat, {m_input.name(), "ctf"});

        for (const TraceFiles &trace : traces) {
            for (const Path &file : trace.unreadable)
                m_context.problems.report({ProblemKind::UnreadableFile, {fileName(file, m_input)}});
            if (trace.hasPackets || trace.streams.size() <= 1) {
                prepare(trace, false);
                continue;
            }
            for (const Path &stream : trace.streams)
                prepare({trace.metadata, {stream}}, true);
        }
        if (!decodeSystems() && m_refusal)
            throw Failure(*m_refusal);
    }

private:
    void prepare(const TraceFiles &trace, bool mayBeForeign)
    {
        auto stage =
            std::make_unique<StagingFolder>(trace, m_input.name(), m_context.progress.cancellation);
        if (!stage->error().empty()) {
            const std::string name = fileName(trace.metadata, m_input);
            m_context.problems.report({ProblemKind::BadRecords, {name, "0"}});
            m_refusal = isVersion2(trace.metadata)
                ? Failure(ErrorCode::UnknownVersion, {name, "CTF", "2"})
                : Failure(ErrorCode::BadHeader, {name, "CTF", stage->error()});
            return;
        }
        if (trace.streams.empty())
            return;

        const std::string name =
            trace.hasPackets ? stage->host() : trace.streams.front().filename().string();
        auto system = std::ranges::find_if(m_systems, [&](const System &each) {
            return trace.hasPackets && each.hasPackets && each.name == name;
        });
        if (system == m_systems.end())
            system = m_systems.insert(system, {name, trace.hasPackets, mayBeForeign});
        system->stages.push_back(std::move(stage));
    }

    /// Returns whether there were events.
    bool decodeSystems()
    {
        bool foundEvents = false;
        for (std::size_t at = 0; at < m_systems.size(); ++at) {
            const System &system = m_systems[at];
            if (foundEvents)
                m_context.names.setScope(system.name + ' ' + std::to_string(at + 1));
            m_context.eventLanes.clear();
            const double share = 1 / static_cast<double>(m_systems.size());
            const Findings found =
                decodeSystem(system, m_input, m_context, share * static_cast<double>(at), share);

            if (!system.mayBeForeign)
                reportCuts(system, found);
            if (foundEvents && found.events)
                m_context.problems.report({ProblemKind::InputKeptApart, {system.name}});
            foundEvents |= found.events;
            if (found.undatedEvents)
                m_refusal = Failure(ErrorCode::BadHeader,
                                    {m_input.name(), "CTF", "it gives its events no time"});
        }
        return foundEvents;
    }

    void reportCuts(const System &system, const Findings &found)
    {
        for (const auto &stage : system.stages) {
            for (const StagingFolder::Cut &cut : stage->cuts()) {
                const auto last = found.cutAt.find(cut.stream);
                const auto since =
                    last == found.cutAt.end() ? std::nullopt : std::optional(last->second);
                m_context.problems.report(Problem::lasting(
                    ProblemKind::BadRecords,
                    {fileName(cut.stream, m_input), std::to_string(cut.bytes)}, since));
            }
        }
    }

    const Input &m_input;
    DecodeContext &m_context;
    std::vector<System> m_systems;
    std::optional<Failure> m_refusal; ///< The likely reason if there are no events.
};

/// Streams without packets have no signature, so any binary file beside their metadata counts.
bool isCtf(const Input &input, const Progress &)
{
    return startsWithPacket(input.path()) || !findTraces(input.path()).empty();
}

void decodeCtf(const Input &input, DecodeContext &context)
{
    Decoder(input, context).run();
}

} // namespace

/// The input is a folder with traces in or below it, a trace's metadata, or one of its streams.
extern const Format kFormat{.name = "ctf",
                            .title = QT_TRANSLATE_NOOP("Formats", "CTF of Zephyr or LTTng"),
                            .confidence = 40,
                            .hasSigns = isCtf,
                            .decode = decodeCtf,
                            .takes = {.symbols = true},
                            .readsFolders = true};

} // namespace cpt::ctf
