#pragma once

#include "model/core/failure.h"

namespace cpt {

// The comments list each error's arguments.
enum class ErrorCode : std::uint8_t {
    Cancelled,
    CannotRead,       ///< file, the system's reason
    CannotWrite,      ///< file, the system's reason
    OutputIsInput,    ///< file
    OutputIsPrecious, ///< file
    WouldOverwrite,   ///< file
    EmptyFile,        ///< file
    UnknownFormat,    ///< file
    UnknownFolder,    ///< folder
    NoSuchFormat,     ///< name, the names that exist
    WrongFormat,      ///< file, format
    BadArchive,       ///< file, the library's reason
    BadSnapshot,      ///< file, what is missing
    NoEvents,         ///< file, its worst problem in words
    NewerCapture,     ///< file, version
    NewerStore,       ///< file, version
    DamagedStore,     ///< file, detail
    EmptyRange,       ///< the capture's start and end, in words
    StoreAmongInputs, ///< file
    PackedStore,      ///< file
    CannotReplay,     ///< source
    ReaderMissing,    ///< the helper program, the system's reason
    ReaderStopped,    ///< the system's reason
    BadSampleRate,    ///< what was given
    BadSql,           ///< SQLite's reason
    SqlNotReadOnly,
    TooManyCores,         ///< limit
    TooManyEntities,      ///< limit
    TooManyChannels,      ///< limit
    TooManyObjects,       ///< limit
    BadSymbols,           ///< file
    ConfigSyntax,         ///< file, line, the parser's reason
    ConfigUnknownKey,     ///< file, line, key, the nearest known key
    ConfigBadValue,       ///< file, line, key, an example of a good value
    ConfigAmbiguous,      ///< file, line, key, the value, its two readings
    ConfigNotATime,       ///< file, line, key, the metric, the timing parameters
    ConfigBackslash,      ///< file, line
    ConfigNeedsQuotes,    ///< file, line, the line as it should be
    ConfigTypography,     ///< file, line
    SeveralConfigs,       ///< file, file
    TimeWithoutRate,      ///< flag
    AmbiguousTimes,       ///< file, line, value
    ConfigMissingKey,     ///< file, line, key
    ConfigConflict,       ///< file, line, key, the key that it excludes
    ConfigChainLength,    ///< file, line, key, the most steps
    ConfigChainTwice,     ///< file, line, key, the name
    ConfigNotEditable,    ///< file, line, key
    FormulaLacksValue,    ///< file, line, the formula with a pointer
    FormulaLacksOperator, ///< the same
    FormulaUnclosed,      ///< the same
    FormulaTooComplex,    ///< the same
    UnknownTask,          ///< name, the nearest
    AmbiguousTask,        ///< name, some that it matches
    UnknownCounter,       ///< name, the nearest
    NoSuchJob,            ///< task, how many complete jobs it has in the range
    NoJobAt,              ///< task, the time, when its nearest job was activated
    UnknownChain,         ///< name, the names that exist
    NoSuchInstance,       ///< chain, how many instances can be explained
    NoRules,              ///< config file
    NothingToCompare,     ///< file, file
    DifferentTimeBases,   ///< file, file
    BadCallisto,          ///< file, line, the element or value that is wrong
    NewerConfig,          ///< file, version
    PerfData,             ///< file
    PerfettoTrace,        ///< file
    PercepioTrace,        ///< file
    TraceXTrace,          ///< file
    LibraryMissing,       ///< file, library
    BadHeader,            ///< file, format, what is wrong
    UnknownVersion,       ///< file, format, version
    UnpacksTooLarge,      ///< file, limit
    TooManyMembers,       ///< file, limit
    NoProfile,
    UnknownFunction, ///< name, the nearest
    UnknownEvent,    ///< name, the names that exist
    CannotRun,       ///< command, the system's reason
    CannotRecord,    ///< the system's reason, perf_event_paranoid
    RecordingUnsupported,
    CannotAttach,       ///< pid, the system's reason
    CannotTraceSystem,  ///< the system's reason
    CannotProbe,        ///< name, the system's reason
    NoSuchCodeFile,     ///< name
    FunctionNotFound,   ///< name, file, the nearest
    FunctionStripped,   ///< the same
    FunctionIsIndirect, ///< name, file
    FunctionIsFragile,  ///< the same
    FunctionIsThumb,    ///< the same
    FunctionIs32Bit,    ///< the same
    TooManyFunctions,   ///< name, limit
};

} // namespace cpt
