#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <utility>
#include <vector>

namespace cpt {

/// Why a job could not be done. The comments list the arguments.
enum class Fault : std::uint8_t {
    Cancelled,
    CannotRead,       ///< file, the system's reason
    CannotWrite,      ///< file, the system's reason
    OutputIsInput,    ///< file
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
    BadSql,           ///< SQLite's reason
    SqlNotReadOnly,
    TooManyCores,         ///< limit
    TooManyEntities,      ///< limit
    TooManyChannels,      ///< limit
    TooManyMutexes,       ///< limit
    BadSymbols,           ///< file
    NoElfSupport,         ///< file
    ConfigSyntax,         ///< file, line, the parser's reason
    ConfigUnknownKey,     ///< file, line, key, the nearest known key
    ConfigBadValue,       ///< file, line, key, an example of a good value
    ConfigMissingKey,     ///< file, line, key
    ConfigConflict,       ///< file, line, key, the key that it excludes
    ConfigNotEditable,    ///< file, line, key
    FormulaLacksValue,    ///< file, line, the formula with a pointer
    FormulaLacksOperator, ///< the same
    FormulaUnclosed,      ///< the same
    FormulaTooComplex,    ///< the same
    UnknownTask,          ///< name, the nearest
    AmbiguousTask,        ///< name, some that it matches
    UnknownCounter,       ///< name, the nearest
    NoSuchJob,            ///< task, how many complete jobs it has in the range
    NoRules,              ///< config file
    NothingToCompare,     ///< file, file
    DifferentTimeBases,   ///< file, file
    BadCallisto,          ///< file, line, the element or value that is wrong
};

/// The one exception that leaves the model and the decoders. It is caught at the edge of a job,
/// where the Qt layers put it into words.
class Failure : public std::exception {
public:
    explicit Failure(Fault fault, std::vector<std::string> arguments = {})
        : m_fault(fault), m_arguments(std::move(arguments))
    {
    }

    Fault fault() const { return m_fault; }
    const std::vector<std::string> &arguments() const { return m_arguments; }
    const char *what() const noexcept override { return "cpt::Failure"; }

private:
    Fault m_fault;
    std::vector<std::string> m_arguments;
};

} // namespace cpt
