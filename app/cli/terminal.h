#pragma once

#include "app/cli/invocation.h"
#include "app/session/opened_capture.h"
#include "app/session/time_left.h"
#include "model/analysis/query/configured_store.h"
#include "model/text/prose.h"

// All commands share these. Results go to standard output; progress and problems to standard error.
namespace cpt::cli {

/// Runs the command, and turns a failure into a message and a status.
ExitStatus execute(const Invocation &invocation);

/// Returns sentences as a terminal shows them.
QString plainly(const text::Prose &prose);

void printLine(const QString &line = {});
void printNotice(const QString &line);
void printProblems(const Capture &capture);
void printIfSimulated(const Capture &capture);

/// Prints a line that says which config was read, if any.
void printConfig(const Capture &capture);
void printConfigs(const Capture &before, const Capture &after);

/// Throws Failure unless `name` matches exactly one entity.
EntityId entityNamed(const Capture &capture, const std::string &name);

/// Stops at Ctrl+C, and shows a percentage and the time left while standard error is a terminal.
class TerminalProgress : public Progress {
public:
    enum class Work : std::uint8_t { Import, Report, Export };

    explicit TerminalProgress(Work work = Work::Import);
    ~TerminalProgress();
    TerminalProgress(const TerminalProgress &) = delete;
    TerminalProgress &operator=(const TerminalProgress &) = delete;

private:
    TimeLeft m_timeLeft;
    QString m_shown;
};

/// Opens the invocation's inputs. Throws Failure if its range misses the capture, or if its output
/// would overwrite an input.
class OpenStore {
public:
    explicit OpenStore(const Invocation &invocation);

    ConfiguredStore &store() { return m_store; }
    const Capture &capture() const { return m_store.capture(); }
    const OpenedCapture &opened() const { return m_opened; }
    const ResolvedRequest &request() const { return m_opened.request(); }
    const Config &config() const { return m_opened.config(); }

private:
    OpenedCapture m_opened;
    ConfiguredStore m_store;
};

} // namespace cpt::cli
