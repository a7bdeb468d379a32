#include "app/record/program/flags.h"

#include "model/core/text.h"
#include "model/text/wording.h"

#include <charconv>
#include <cmath>

namespace cpt::record {
namespace {

struct RecordFlags {
    CPT_DECLARE_TR(RecordFlags)
};

/// Returns 0 unless `text` is a positive time with a unit. A bare number is refused, since it means
/// nanoseconds to the other commands and seconds to other recorders.
std::int64_t nanosecondsIn(std::string_view text)
{
    constexpr std::array<std::pair<std::string_view, double>, 7> units{{{"ns", 1},
                                                                        {"us", 1e3},
                                                                        {"ms", 1e6},
                                                                        {"s", 1e9},
                                                                        {"m", 6e10},
                                                                        {"min", 6e10},
                                                                        {"h", 36e11}}};
    const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
    double number = 0;
    if (std::from_chars(text.data(), text.data() + end, number).ptr != text.data() + end)
        return 0;
    for (const auto &[unit, ns] : units) {
        if (equalsIgnoringCase(trimmed(text.substr(end)), unit)
            && number * ns < static_cast<double>(kTimeLimitNs))
            return std::llround(number * ns);
    }
    return 0;
}

/// Adds an option. `read` returns false for a value that is not what `expected` describes.
CLI::Option *addChecked(CLI::App &app, const char *name, const char *placeholder,
                        const std::string &help, const std::string &expected,
                        const std::function<bool(const std::string &)> &read)
{
    return app.add_option(name, CLI::callback_t(), help)
        ->type_name(placeholder)
        ->each([=](const std::string &value) {
            if (!read(value))
                throw CLI::ValidationError(
                    text::fillIn(RecordFlags::tr("\"%1\" is not %2"), {value, expected}));
        });
}

} // namespace

void addFlags(CLI::App &app, Request &request)
{
    addChecked(app, "-o,--output", "FILE", RecordFlags::tr("The file to write"),
               RecordFlags::tr("a file's name"),
               [&request](const std::string &value) {
                   request.output = value;
                   return !value.empty() && value != "-";
               })
        ->required();
    addChecked(app, "--pid", "PID", RecordFlags::tr("Attach to this running process"),
               RecordFlags::tr("the number of one process"), [&request](const std::string &value) {
                   const std::uint64_t pid = parseDigits(value).value_or(0);
                   request.pid = static_cast<std::int32_t>(pid);
                   return pid > 0 && std::in_range<std::int32_t>(pid);
               });
    addChecked(app, "--duration", "T", RecordFlags::tr("Stop after this long"),
               RecordFlags::tr("a time with its unit, such as 500ms, 10s, 5min or 1h"),
               [&request](const std::string &value) {
                   request.durationNs = nanosecondsIn(value);
                   return request.durationNs > 0;
               });
    app.add_flag("--system", request.wholeSystem,
                 RecordFlags::tr("Also record the switches and interrupts of all CPUs"));
    app.add_flag("--switches-only", request.switchesOnly,
                 RecordFlags::tr("Use no tracepoints: record only switches and counters"))
        ->excludes("--system");
    addChecked(app, "--function", "[FILE:]NAME",
               RecordFlags::tr("Record each call of this function as a runnable; repeatable"),
               RecordFlags::tr("a function's name"),
               [&request](const std::string &value) {
                   if (std::ranges::count(request.functions, value) == 0)
                       request.functions.push_back(value);
                   return !trimmed(value).empty() && !value.starts_with('-')
                       && !value.ends_with(':');
               })
        ->take_all();
    app.add_option("--events", request.events,
                   RecordFlags::tr("The counters to read at each switch, by perf's names"))
        ->type_name("EVENT,...")
        ->delimiter(',')
        ->allow_extra_args(false);
    app.add_option("--sample", request.sampled,
                   RecordFlags::tr("Also sample call chains on this event; repeatable"))
        ->type_name("EVENT[/PERIOD|/RATEHz]")
        ->allow_extra_args(false);
    app.add_option("COMMAND", request.command,
                   RecordFlags::tr("After --, the program and its arguments"))
        ->type_name("");
}

void completeRequest(Request &request, std::vector<std::string> words)
{
    // The words of the command are restored, since CLI11 takes "[a,b]" for a list.
    std::vector<std::string> &command = request.command;
    words.erase(words.begin(), std::ranges::find(words, "--"));
    if (!command.empty() && words.size() > 1 && words[1] == command.front())
        command.assign(words.begin() + 1, words.end());

    if (command.empty() && request.pid == 0 && !request.wholeSystem)
        throw CLI::ValidationError(RecordFlags::tr(
            "Say what to record: a command after --, a running process with --pid, or --system."));
    if (!command.empty() && request.pid != 0)
        throw CLI::ValidationError(
            "--pid",
            text::fillIn(RecordFlags::tr("takes one process, and excludes a command such "
                                         "as \"%1\""),
                         {command.front()}));

    if (command.empty() && request.pid == 0 && !request.functions.empty())
        throw CLI::ValidationError("--function", RecordFlags::tr("needs a command or --pid"));

    const char *ptrace = std::getenv("COUNTERPOINT_PTRACE");
    request.forcesPtrace = ptrace && parseInteger(ptrace).value_or(0) != 0;
}

} // namespace cpt::record
