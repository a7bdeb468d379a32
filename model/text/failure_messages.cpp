#include "model/core/faults.h"
#include "model/text/messages.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt::text {
namespace {

class Faults {
    Q_DECLARE_TR_FUNCTIONS(Faults)

public:
    static QString pattern(Fault fault);
};

QString Faults::pattern(Fault fault)
{
    switch (fault) {
    case Fault::Cancelled:
        return tr("Cancelled.");
    case Fault::CannotRead:
        return tr("Cannot read %1: %2. Check its name and permissions.");
    case Fault::CannotWrite:
        return tr("Cannot write %1: %2. Check that the folder exists, can be written to and has "
                  "room.");
    case Fault::OutputIsInput:
        return tr("%1 is one of the inputs, which are never overwritten. Choose another name.");
    case Fault::OutputIsPrecious:
        return tr(
            "%1 may be a capture, a store or a config, and is no earlier output of this "
            "kind, so it was not replaced. Give the output another name, or delete the file.");
    case Fault::WouldOverwrite:
        return tr("%1 already exists with other contents, so nothing was written. Choose an empty "
                  "folder.");
    case Fault::EmptyFile:
        return tr("%1 is empty. Check that the dump or the copy finished.");
    case Fault::UnknownFormat:
        return tr("%1 is not a capture that Counterpoint recognises. It reads agent dumps and "
                  "streams, CoreSight STM and ITM, BTF, ftrace, trace.dat, perf script, CTF, "
                  "SystemView, hwpmc logs and its own stores; --input-format overrides detection.");
    case Fault::UnknownFolder:
        return tr("%1 holds several files, but neither a snapshot.ini nor CTF metadata. Open one "
                  "of them instead.");
    case Fault::NoSuchFormat:
        return tr("There is no input format called \"%1\". Use one of: %2.");
    case Fault::WrongFormat:
        return tr("%1 is not in the format \"%2\". Leave out --input-format to have it detected.");
    case Fault::BadArchive:
        return tr("%1 cannot be unpacked (%2). Copy the file again, or unpack it yourself.");
    case Fault::BadSnapshot:
        return tr("The snapshot %1 lacks %2. Copy the whole folder, or open its trace buffer "
                  "alone.");
    case Fault::NoEvents:
        return tr("%1 holds no events. %2");
    case Fault::NewerCapture:
        return tr("%1 was written by a newer agent (wire format %2). Update Counterpoint.");
    case Fault::NewerStore:
        return tr("%1 was written by a newer Counterpoint (store version %2). Update, or import "
                  "the capture again.");
    case Fault::DamagedStore:
        return tr("The store %1 is damaged (%2). Import the capture again.");
    case Fault::EmptyRange:
        return tr("The range holds none of the capture, which runs from %1 to %2. --from and --to "
                  "are on the capture's own clock.");
    case Fault::StoreAmongInputs:
        return tr("The store %1 cannot be combined with other inputs. Give the captures "
                  "themselves.");
    case Fault::PackedStore:
        return tr("%1 is a store, which opens only as a plain file. Unpack or save it first.");
    case Fault::ReaderStopped:
        return tr("The process that reads this format could not run to its end (%1). Check that "
                  "there is enough memory and that enough files may be open, and try again.");
    case Fault::BadSampleRate:
        return tr("The rate in \"%1\" cannot be used. Write, for example, cycles/100000 or "
                  "cpu-clock/1000Hz.");
    case Fault::BadSql:
        return tr("The SQL failed: %1.");
    case Fault::SqlNotReadOnly:
        return tr("The SQL must be one statement that only reads, such as a SELECT.");
    case Fault::TooManyCores:
        return tr(
            "The capture names more than %1 cores. Check that each event's source is a core.");
    case Fault::TooManyEntities:
        return tr("The capture names more than %1 tasks, ISRs and runnables. Check that names hold "
                  "no running number.");
    case Fault::TooManyMutexes:
        return tr("The capture has more than %1 mutexes. Check that names hold no running number.");
    case Fault::TooManyChannels:
        return tr("The capture has more than %1 signals and channels. Check that names hold no "
                  "running number.");
    case Fault::FormulaLacksValue:
        return tr("%1, line %2: the formula needs a number, a name or a bracket at ▸: %3");
    case Fault::FormulaLacksOperator:
        return tr("%1, line %2: the formula needs one of + - * / at ▸: %3");
    case Fault::FormulaUnclosed:
        return tr("%1, line %2: the formula never closes what it opens at ▸: %3");
    case Fault::FormulaTooComplex:
        return tr("%1, line %2: the formula is too long or too deep at ▸: %3");
    case Fault::UnknownTask:
        return tr("The capture has no task, ISR or runnable called \"%1\".");
    case Fault::AmbiguousTask:
        return tr("\"%1\" could mean %2. Give one of those.");
    case Fault::UnknownCounter:
        return tr(
            "The capture has no counter or timing parameter called \"%1\". Did you mean \"%2\"?");
    case Fault::NoSuchJob:
        return tr("%1 has no such job: its complete jobs in the range number %2.");
    case Fault::NoRules:
        return tr(
            "There is nothing to check: neither the capture nor %1 has a deadline or a budget.");
    case Fault::NothingToCompare:
        return tr(
            "%1 and %2 have no task of the same name. Rename tasks in the config to pair them.");
    case Fault::DifferentTimeBases:
        return tr("Only one of %1 and %2 has a known clock rate, so their times cannot be "
                  "compared. Give the other's in its config.");
    case Fault::BadCallisto:
        return tr("%1, line %2: this is not as a Callisto tracing tool file should be (%3).");
    case Fault::BadSymbols:
        return tr("%1 has no symbols. Give an ELF file that is not stripped, a System.map or a "
                  "copy of /proc/kallsyms.");
    case Fault::NoElfSupport:
        return tr("This build cannot read %1, since it was made without libdw. Give the output of "
                  "nm instead.");
    case Fault::ConfigSyntax:
        return tr("%1, line %2: this is not TOML (%3).");
    case Fault::ConfigUnknownKey:
        return tr("%1, line %2: there is no setting \"%3\". Did you mean \"%4\"? General settings "
                  "go above the first [heading].");
    case Fault::ConfigBadValue:
        return tr("%1, line %2: the value of \"%3\" cannot be used. Write, for example, %4.");
    case Fault::ConfigAmbiguous:
        return tr("%1, line %2: \"%4\" is ambiguous, since its comma may start a fraction or "
                  "separate thousands. Write \"%5\" or \"%6\".");
    case Fault::ConfigNotATime:
        return tr("%1, line %2: the metric \"%4\" is no timing parameter, so a time cannot bound "
                  "it. Use one of: %5.");
    case Fault::ConfigBackslash:
        return tr("%1, line %2: between double quotes, a backslash starts an escape. Write a "
                  "Windows path with forward slashes, or between single quotes.");
    case Fault::ConfigNeedsQuotes:
        return tr("%1, line %2: this value needs quotes. Write: %3");
    case Fault::ConfigTypography:
        return tr("%1, line %2: this line has curly quotes, as word processors write them. Type "
                  "straight ones.");
    case Fault::SeveralConfigs:
        return tr("The inputs have different configs, %1 and %2, and one timeline can have only "
                  "one. Name one with --config, or open each input alone.");
    case Fault::TimeWithoutRate:
        return tr("%1 is given as a time, but the capture has no known clock rate. Give the rate "
                  "with --clock-hz, or write a number without a unit.");
    case Fault::AmbiguousTimes:
        return tr("%1, line %2: the time %3 may have a fraction or a thousands separator, and no "
                  "other row tells which. Save the file without thousands separators, or with "
                  "other than three decimals.");
    case Fault::ConfigMissingKey:
        return tr("%1, line %2: this entry needs \"%3\".");
    case Fault::ConfigConflict:
        return tr("%1, line %2: \"%3\" and \"%4\" exclude each other. Keep one.");
    case Fault::ConfigNotEditable:
        return tr("%1, line %2: \"%3\" is written in a form that cannot be changed safely, so "
                  "nothing was saved. Edit the file by hand.");
    case Fault::NewerConfig:
        return tr("%1 was written for a newer Counterpoint (config version %2). Update.");
    case Fault::PerfData:
        return tr("%1 is a perf.data file, which only perf itself reads well. Convert it with "
                  "\"perf script --ns --show-switch-events -i %1 > capture.txt\", and open that.");
    case Fault::PerfettoTrace:
        return tr("%1 is a Perfetto protobuf trace, which Counterpoint does not read. Convert it "
                  "with \"traceconv systrace %1 capture.txt\", and open that.");
    case Fault::PercepioTrace:
        return tr("%1 is a recording by Percepio's TraceRecorder, which Counterpoint does not "
                  "read, and there is no converter. Add Counterpoint's agent to the firmware.");
    case Fault::TraceXTrace:
        return tr("%1 is a ThreadX TraceX buffer, which Counterpoint does not read, and there is "
                  "no converter. Add Counterpoint's agent to the firmware.");
    case Fault::LibraryMissing:
        return tr("This build cannot read %1, since it was made without %2. Install that "
                  "library's development package and build again.");
    case Fault::BadHeader:
        return tr("%1 looks like %2, but its description cannot be read (%3). Check that it was "
                  "copied whole.");
    case Fault::UnknownVersion:
        return tr("%1 is %2 of version %3, which this Counterpoint does not read. Update, or "
                  "convert it to an older version.");
    case Fault::UnpacksTooLarge:
        return tr("%1 unpacks to more than %2 times its size, which no capture does. If it is "
                  "one, unpack it yourself and open the result.");
    case Fault::TooManyMembers:
        return tr("%1 holds more than %2 files. Unpack it yourself and open the capture alone.");
    case Fault::NoProfile:
        return tr("The capture has neither samples nor runnables, so there is no profile. Record "
                  "with sampling, or mark functions as runnables.");
    case Fault::UnknownFunction:
        return tr("The profile has no function called \"%1\".");
    case Fault::UnknownEvent:
        return tr("There is no event called \"%1\". Use one of: %2.");
    case Fault::CannotRun:
        return tr("Cannot run %1: %2. Check its name and permissions.");
    case Fault::CannotRecord:
        return tr("The kernel allows no recording (%1; kernel.perf_event_paranoid is %2). Record "
                  "as root, or run \"sysctl kernel.perf_event_paranoid=1\"; above 2, CAP_PERFMON "
                  "is not enough. In a container, allow perf_event_open.");
    case Fault::RecordingUnsupported:
        return tr("Programs can be recorded only on Linux.");
    }
    return {};
}

} // namespace

QString describe(const Failure &failure)
{
    QString pattern = Faults::pattern(failure.fault());
    if ((failure.fault() == Fault::UnknownTask || failure.fault() == Fault::UnknownFunction)
        && !failure.arguments().back().empty())
        pattern += u' ' + Faults::tr("Did you mean \"%2\"?");
    return fillIn(pattern, failure.arguments()).trimmed();
}

QString describeCurrentException()
{
    try {
        throw;
    } catch (const Failure &failure) {
        return describe(failure);
    } catch (const std::bad_alloc &) {
        return Faults::tr("There is not enough memory.");
    } catch (const std::exception &error) {
        return fillIn(Faults::tr("Unexpected error: %1."), {error.what()});
    }
}

QString fillIn(const QString &pattern, const std::vector<std::string> &arguments)
{
    QString result;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number =
            pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : -1;
        if (number < 1) {
            result += pattern[at];
            continue;
        }
        if (number <= std::ssize(arguments))
            result += from(printable(arguments[static_cast<std::size_t>(number - 1)]));
        ++at;
    }
    return result;
}

} // namespace cpt::text
