#pragma once

#include "app/look/scheme.h"
#include "app/record/recorder.h"
#include "app/session/request.h"
#include "model/analysis/query/presentation.h"

#include <QSize>

namespace cpt::cli {

enum class OutputFormat : std::uint8_t { Table, Csv, Json };

/// Lists the exit statuses. After a signal, the status is 128 plus the signal's number.
enum ExitStatus : int { Done = 0, RuleNotMet = 1, BadUsageOrInput = 2 };

constexpr std::string_view kAllTables = "all";

struct Invocation;

/// A command prints its result or throws Failure. Only a command that judges returns a status.
class Command {
public:
    Command() = default;
    Command(ExitStatus (*judge)(const Invocation &)) : m_run(judge) {}
    Command(void (*run)(const Invocation &))
        : m_run([run](const Invocation &invocation) {
              run(invocation);
              return Done;
          })
    {
    }

    explicit operator bool() const { return static_cast<bool>(m_run); }
    ExitStatus operator()(const Invocation &invocation) const { return m_run(invocation); }

private:
    std::function<ExitStatus(const Invocation &)> m_run;
};

/// Holds what the command line asks for.
struct Invocation {
    Command command;    ///< Empty if the window is to be opened.
    bool draws = false; ///< The command needs fonts, though no display.
    OpenRequest request;
    TimeRange range = TimeRange::all();
    std::string flagWithUnit; ///< A flag whose time has a unit, and so needs a known clock rate.
    OutputFormat format = OutputFormat::Table;
    Path output;
    Path baseline;
    std::string sql;
    std::vector<std::string> tables;                  ///< The keys of the analyses to print.
    std::optional<std::vector<std::string>> sections; ///< The keys of a report's sections.
    bool hasAppendix = false;
    std::string title;
    std::string author;
    std::string conclusion;
    TimeOrigin origin = TimeOrigin::Start; ///< Only for pictures and reports.
    std::string task;
    std::optional<std::int64_t> job;
    std::optional<Time> at;
    std::optional<QSize> size;
    std::optional<Scheme> theme;
    bool exportsJobs = false;
    bool writesJunit = false; ///< JUnit XML is written to `output`.

    struct Profiling {
        std::string event;
        std::string function;
        bool ofRunnables = false;
        bool folded = false;
        bool byLine = false;
    } profiling;

    struct Chains {
        std::string name;
        std::vector<std::string> steps;
        Communication communication = Communication::Auto;
        std::optional<ChainMetric> metric;
        std::optional<std::int64_t> instance;
    } chains;

    record::Request recording;
};

void runImport(const Invocation &invocation);
void runInfo(const Invocation &invocation);
void runStats(const Invocation &invocation);
void runExplain(const Invocation &invocation);
void runMisses(const Invocation &invocation);
void runChains(const Invocation &invocation);
void runQuery(const Invocation &invocation);
void runExport(const Invocation &invocation);
void runRender(const Invocation &invocation);
void runReport(const Invocation &invocation);
void runProfile(const Invocation &invocation);
void runModel(const Invocation &invocation);
void runAgent(const Invocation &invocation);
ExitStatus runRecord(const Invocation &invocation);
ExitStatus runCheck(const Invocation &invocation);
ExitStatus runCompare(const Invocation &invocation);

} // namespace cpt::cli
