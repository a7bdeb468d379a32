#include "decode/ftrace/latency_header.h"

namespace cpt::ftrace {
namespace {

/// With the option latency-format, every other tracer also prints this header, with a latency of 0.
constexpr std::array<std::string_view, 6> kLatencyTracers{
    "wakeup", "wakeup_rt", "wakeup_dl", "irqsoff", "preemptoff", "preemptirqsoff"};

std::optional<std::string_view> textAfter(std::string_view line, std::string_view label)
{
    const std::size_t at = line.find(label);
    if (at == std::string_view::npos)
        return std::nullopt;
    return trimmed(line.substr(at + label.size()));
}

} // namespace

void LatencyHeader::read(std::string_view line)
{
    line = trimmed(line.substr(1));
    if (line.starts_with("tracer:") || textAfter(line, " latency trace v")) {
        std::string_view rest = textAfter(line, "tracer:").value_or(line);
        const auto *tracer = std::ranges::find(kLatencyTracers, takeWord(rest));
        m_tracer = tracer == kLatencyTracers.end() ? "" : *tracer;
    } else if (m_tracer.empty()) {
        return;
    } else if (auto latency = textAfter(line, "latency:")) {
        std::string_view cpu = textAfter(line, "CPU#").value_or("");
        m_cpu = parseDigits(takeWord(cpu)).value_or(kMaxCores);
        m_latency = m_cpu < kMaxCores ? parseInteger(takeWord(*latency)) : std::nullopt;
    } else if (const auto task = textAfter(line, "| task:")) {
        m_task = *task;
    } else if (const auto start = textAfter(line, "=> started at:")) {
        m_startedAt = *start;
    } else if (const auto end = textAfter(line, "=> ended at:")) {
        m_endedAt = *end;
    }
}

void LatencyHeader::release(kernel::Translator &translator, Time time)
{
    if (hasLatency()) {
        std::vector<FieldView> fields{
            {"tracer", m_tracer}, {"latency", m_latency.value_or(0)}, {"task", m_task}};
        if (!m_startedAt.empty())
            fields.insert(fields.end(), {{"started_at", m_startedAt}, {"ended_at", m_endedAt}});
        translator.add({time, m_cpu},
                       {.kind = kernel::Tracepoint::Other,
                        .thread = {kernel::kUnknownThread},
                        .text = kernel::kLatencyHeader,
                        .fields = fields});
    }
    *this = {};
}

} // namespace cpt::ftrace
