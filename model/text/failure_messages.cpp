#include "model/core/error_codes.h"
#include "model/core/text.h"
#include "model/text/wording.h"

#include <cassert>

namespace cpt::text {
namespace {

class ErrorMessages {
    CPT_DECLARE_TR(ErrorMessages)

    static std::string pattern(ErrorCode code);
};

std::string ErrorMessages::pattern(ErrorCode code)
{
    switch (code) {
    case ErrorCode::Cancelled:
        return tr("Cancelled.");
    case ErrorCode::CannotRead:
        return tr("Cannot read %1: %2. Check its name and permissions.");
    case ErrorCode::CannotWrite:
        return tr("Cannot write %1: %2. Check that the folder exists, can be written to and has "
                  "room.");
    case ErrorCode::OutputIsInput:
        return tr("%1 is one of the inputs, which are never overwritten. Choose another name.");
    case ErrorCode::OutputIsPrecious:
        return tr(
            "%1 may be a capture, a store or a config, and is no earlier output of this "
            "kind, so it was not replaced. Give the output another name, or delete the file.");
    case ErrorCode::WouldOverwrite:
        return tr("%1 already exists with other contents, so nothing was written. Choose an empty "
                  "folder.");
    case ErrorCode::EmptyFile:
        return tr("%1 is empty. Check that the dump or the copy finished.");
    case ErrorCode::UnknownFormat:
        return tr("%1 is not a capture that Counterpoint recognises. It reads agent dumps and "
                  "streams, CoreSight STM and ITM, BTF, ftrace, trace.dat, perf script, CTF, "
                  "SystemView, hwpmc logs and its own stores; --input-format overrides detection.");
    case ErrorCode::UnknownFolder:
        return tr("%1 holds several files, but neither a snapshot.ini nor CTF metadata. Open one "
                  "of them instead.");
    case ErrorCode::NoSuchFormat:
        return tr("There is no input format called \"%1\". Use one of: %2.");
    case ErrorCode::WrongFormat:
        return tr("%1 is not in the format \"%2\". Leave out --input-format to have it detected.");
    case ErrorCode::BadArchive:
        return tr("%1 cannot be unpacked (%2). Copy the file again, or unpack it yourself.");
    case ErrorCode::BadSnapshot:
        return tr("The snapshot %1 lacks %2. Copy the whole folder, or open its trace buffer "
                  "alone.");
    case ErrorCode::NoEvents:
        return tr("%1 holds no events. %2");
    case ErrorCode::NewerCapture:
        return tr("%1 was written by a newer agent (wire format %2). Update Counterpoint.");
    case ErrorCode::NewerStore:
        return tr("%1 was written by a newer Counterpoint (store version %2). Update, or import "
                  "the capture again.");
    case ErrorCode::DamagedStore:
        return tr("The store %1 is damaged (%2). Import the capture again.");
    case ErrorCode::EmptyRange:
        return tr("The range holds none of the capture, which runs from %1 to %2. --from and --to "
                  "are on the capture's own clock.");
    case ErrorCode::StoreAmongInputs:
        return tr("The store %1 cannot be combined with other inputs. Give the captures "
                  "themselves.");
    case ErrorCode::PackedStore:
        return tr("%1 is a store, which opens only as a plain file. Unpack or save it first.");
    case ErrorCode::CannotReplay:
        return tr("%1 must be read a second time, but can be read only once. Save it to a file, "
                  "and open that.");
    case ErrorCode::ReaderMissing:
        return tr("This format is read by the helper program %1, which cannot be started (%2). "
                  "Install Counterpoint again, and keep its folders together.");
    case ErrorCode::ReaderStopped:
        return tr("The process that reads this format could not run to its end (%1). Check that "
                  "there is enough memory and that enough files may be open, and try again.");
    case ErrorCode::BadSampleRate:
        return tr("The rate in \"%1\" cannot be used. Write, for example, cycles/100000 or "
                  "cpu-clock/1000Hz.");
    case ErrorCode::BadSql:
        return tr("The SQL failed: %1.");
    case ErrorCode::SqlNotReadOnly:
        return tr("The SQL must be one statement that only reads, such as a SELECT.");
    case ErrorCode::TooManyCores:
        return tr(
            "The capture names more than %1 cores. Check that each event's source is a core.");
    case ErrorCode::TooManyEntities:
        return tr("The capture names more than %1 tasks, ISRs and runnables. Check that names hold "
                  "no running number.");
    case ErrorCode::TooManyObjects:
        return tr("The capture has more than %1 kernel objects. Check that names hold no running "
                  "number.");
    case ErrorCode::TooManyChannels:
        return tr("The capture has more than %1 signals and channels. Check that names hold no "
                  "running number.");
    case ErrorCode::FormulaLacksValue:
        return tr("%1, line %2: the formula needs a number, a name or a bracket at ▸: %3");
    case ErrorCode::FormulaLacksOperator:
        return tr("%1, line %2: the formula needs one of + - * / at ▸: %3");
    case ErrorCode::FormulaUnclosed:
        return tr("%1, line %2: the formula never closes what it opens at ▸: %3");
    case ErrorCode::FormulaTooComplex:
        return tr("%1, line %2: the formula is too long or too deep at ▸: %3");
    case ErrorCode::UnknownTask:
        return tr("The capture has no task, ISR or runnable called \"%1\".");
    case ErrorCode::AmbiguousTask:
        return tr("\"%1\" could mean %2. Give one of those.");
    case ErrorCode::UnknownCounter:
        return tr(
            "The capture has no counter or timing parameter called \"%1\". Did you mean \"%2\"?");
    case ErrorCode::NoSuchJob:
        return tr("%1 has no such job: its complete jobs in the range number %2.");
    case ErrorCode::NoJobAt:
        return tr(
            "No job of %1 that can be explained is under way at %2. The nearest was activated "
            "at %3. Times are on the capture's clock.");
    case ErrorCode::UnknownChain:
        return tr("There is no chain called \"%1\". The chains are: %2");
    case ErrorCode::NoSuchInstance:
        return tr("%1 has no such instance: the longest %2 can be explained.");
    case ErrorCode::ConfigChainLength:
        return tr("%1, line %2: a chain needs from 2 to %4 steps in \"%3\".");
    case ErrorCode::ConfigChainTwice:
        return tr("%1, line %2: an earlier chain is also called \"%4\".");
    case ErrorCode::NoRules:
        return tr(
            "There is nothing to check: neither the capture nor %1 has a deadline or a budget.");
    case ErrorCode::NothingToCompare:
        return tr(
            "%1 and %2 have no task of the same name. Rename tasks in the config to pair them.");
    case ErrorCode::DifferentTimeBases:
        return tr("Only one of %1 and %2 has a known clock rate, so their times cannot be "
                  "compared. Give the other's in its config.");
    case ErrorCode::BadCallisto:
        return tr("%1, line %2: this is not as a Callisto tracing tool file should be (%3).");
    case ErrorCode::BadSymbols:
        return tr("%1 has no symbols. Give an ELF file that is not stripped, a System.map or a "
                  "copy of /proc/kallsyms.");
    case ErrorCode::ConfigSyntax:
        return tr("%1, line %2: this is not TOML (%3).");
    case ErrorCode::ConfigUnknownKey:
        return tr("%1, line %2: there is no setting \"%3\". Did you mean \"%4\"? General settings "
                  "go above the first [heading].");
    case ErrorCode::ConfigBadValue:
        return tr("%1, line %2: the value of \"%3\" cannot be used. Write, for example, %4.");
    case ErrorCode::ConfigAmbiguous:
        return tr("%1, line %2: \"%4\" is ambiguous, since its comma may start a fraction or "
                  "separate thousands. Write \"%5\" or \"%6\".");
    case ErrorCode::ConfigNotATime:
        return tr("%1, line %2: the metric \"%4\" is no timing parameter, so a time cannot bound "
                  "it. Use one of: %5.");
    case ErrorCode::ConfigBackslash:
        return tr("%1, line %2: between double quotes, a backslash starts an escape. Write a "
                  "Windows path with forward slashes, or between single quotes.");
    case ErrorCode::ConfigNeedsQuotes:
        return tr("%1, line %2: this value needs quotes. Write: %3");
    case ErrorCode::ConfigTypography:
        return tr("%1, line %2: this line has curly quotes, as word processors write them. Type "
                  "straight ones.");
    case ErrorCode::SeveralConfigs:
        return tr("The inputs have different configs, %1 and %2, and one timeline can have only "
                  "one. Name one with --config, or open each input alone.");
    case ErrorCode::TimeWithoutRate:
        return tr("%1 is given as a time, but the capture has no known clock rate. Give the rate "
                  "with --clock-hz, or write a number without a unit.");
    case ErrorCode::AmbiguousTimes:
        return tr("%1, line %2: the time %3 may have a fraction or a thousands separator, and no "
                  "other row tells which. Save the file without thousands separators, or with "
                  "other than three decimals.");
    case ErrorCode::ConfigMissingKey:
        return tr("%1, line %2: this entry needs \"%3\".");
    case ErrorCode::ConfigConflict:
        return tr("%1, line %2: \"%3\" and \"%4\" exclude each other. Keep one.");
    case ErrorCode::ConfigNotEditable:
        return tr("%1, line %2: \"%3\" is written in a form that cannot be changed safely, so "
                  "nothing was saved. Edit the file by hand.");
    case ErrorCode::NewerConfig:
        return tr("%1 was written for a newer Counterpoint (config version %2). Update.");
    case ErrorCode::PerfData:
        return tr("%1 is a perf.data file, which only perf itself reads well. Convert it with "
                  "\"perf script --ns --show-switch-events -i %1 > capture.txt\", and open that.");
    case ErrorCode::PerfettoTrace:
        return tr("%1 is a Perfetto protobuf trace, which Counterpoint does not read. Convert it "
                  "with \"traceconv systrace %1 capture.txt\", and open that.");
    case ErrorCode::PercepioTrace:
        return tr("%1 is a recording by Percepio's TraceRecorder, which Counterpoint does not "
                  "read, and there is no converter. Add Counterpoint's agent to the firmware.");
    case ErrorCode::TraceXTrace:
        return tr("%1 is a ThreadX TraceX buffer, which Counterpoint does not read, and there is "
                  "no converter. Add Counterpoint's agent to the firmware.");
    case ErrorCode::LibraryMissing:
        return tr("This build cannot read %1, since it was made without %2. Install that "
                  "library's development package and build again.");
    case ErrorCode::BadHeader:
        return tr("%1 looks like %2, but its description cannot be read (%3). Check that it was "
                  "copied whole.");
    case ErrorCode::UnknownVersion:
        return tr("%1 is %2 of version %3, which this Counterpoint does not read. Update, or "
                  "convert it to an older version.");
    case ErrorCode::UnpacksTooLarge:
        return tr("%1 unpacks to more than %2 times its size, which no capture does. If it is "
                  "one, unpack it yourself and open the result.");
    case ErrorCode::TooManyMembers:
        return tr("%1 holds more than %2 files. Unpack it yourself and open the capture alone.");
    case ErrorCode::NoProfile:
        return tr("The capture has neither samples nor runnables, so there is no profile. Record "
                  "with sampling, or mark functions as runnables.");
    case ErrorCode::UnknownFunction:
        return tr("The profile has no function called \"%1\".");
    case ErrorCode::UnknownEvent:
        return tr("There is no event called \"%1\". Use one of: %2.");
    case ErrorCode::CannotRun:
        return tr("Cannot run %1: %2. Check its name and permissions.");
    case ErrorCode::CannotRecord:
        return tr("The kernel allows no recording (%1; kernel.perf_event_paranoid is %2). Record "
                  "as root, or run \"sysctl kernel.perf_event_paranoid=1\"; above 2, CAP_PERFMON "
                  "is not enough. In a container, allow perf_event_open.");
    case ErrorCode::RecordingUnsupported:
        return tr("Programs can be recorded only on Linux.");
    case ErrorCode::CannotAttach:
        return tr("Cannot attach to process %1: %2.");
    case ErrorCode::CannotTraceSystem:
        return tr("The whole system cannot be recorded (%1). Record as root, with tracefs mounted "
                  "at /sys/kernel/tracing.");
    case ErrorCode::NoSuchCodeFile:
        return tr("%1 is neither the program, one of its libraries nor the path of an ELF file. In "
                  "FILE:NAME, give the file that holds the compiled function.");
    case ErrorCode::FunctionNotFound:
        return tr("There is no function \"%1\" in %2. One that is inlined everywhere has no code "
                  "of its own, and one in a plug-in needs FILE:NAME.");
    case ErrorCode::FunctionStripped:
        return tr("There is no function \"%1\" in %2, which is stripped. Use a build with symbols, "
                  "or put this build's debug file beside it or under /usr/lib/debug.");
    case ErrorCode::FunctionIsIndirect:
        return tr("The symbol %1 in %2 only chooses the code for this CPU, so its calls cannot be "
                  "recorded. Name that code, or a function that calls it.");
    case ErrorCode::FunctionIsFragile:
        return tr("Recording %1 in %2 could crash the program, since the kernel would change its "
                  "return address. Choose an ordinary function of C, C++ or Rust.");
    case ErrorCode::FunctionIsThumb:
        return tr("The function %1 in %2 is Thumb code, which the kernel cannot probe. Build the "
                  "program with -marm.");
    case ErrorCode::FunctionIs32Bit:
        return tr("The function %1 in %2 is 32-bit code, which a 64-bit Arm kernel cannot probe. "
                  "Build the program for 64 bits, or leave out --function.");
    case ErrorCode::TooManyFunctions:
        return tr("With \"%1\", more than %2 functions would be recorded. Name fewer, or give the "
                  "class or the parameters too.");
    case ErrorCode::CannotProbe:
        return tr("The function %1 cannot be recorded (%2). That needs root, and a kernel with "
                  "uprobes.");
    }
    return {};
}

} // namespace

std::string describeFailure(const Failure &failure)
{
    std::string pattern = ErrorMessages::pattern(failure.code());
    if ((failure.code() == ErrorCode::UnknownTask || failure.code() == ErrorCode::UnknownFunction)
        && !failure.arguments().back().empty())
        pattern += ' ' + ErrorMessages::tr("Did you mean \"%2\"?");
    if ((failure.code() == ErrorCode::FunctionNotFound
         || failure.code() == ErrorCode::FunctionStripped)
        && !failure.arguments().back().empty())
        pattern += ' ' + ErrorMessages::tr("The nearest name is \"%3\".");
    return std::string(trimmed(fillIn(pattern, failure.arguments())));
}

std::string describeCurrentExceptionInUtf8()
{
    assert(std::current_exception());
    try {
        throw;
    } catch (const Failure &failure) {
        return describeFailure(failure);
    } catch (const std::bad_alloc &) {
        return ErrorMessages::tr("There is not enough memory.");
    } catch (const std::exception &error) {
        return fillIn(ErrorMessages::tr("Unexpected error: %1."), {error.what()});
    }
}

} // namespace cpt::text
