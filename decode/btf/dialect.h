#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// This file lists what Counterpoint adds to the BTF that it writes, in ways that other readers
// ignore. docs/formats/export.md describes it.
namespace cpt::btf::dialect {

/// The parameter that declares a core, an entity, a counter, an object or a channel.
constexpr std::string_view kParameter = "counterpoint";

/// This word ends the declaration of an object that is partly seen.
constexpr std::string_view kPartlySeen = "partly-seen";

/// Stimuli whose source is a core.
constexpr std::string_view kLossBegin = "counterpoint_loss_begin";
constexpr std::string_view kLossEnd = "counterpoint_loss_end";

/// A stimulus that only dates the capture's start and end.
constexpr std::string_view kEdge = "counterpoint_edge";

/// A stimulus at the start of each run of the target but the first.
constexpr std::string_view kRestart = "counterpoint_restart";

/// Stimuli whose note names a task, an ISR or a runnable. kJobNotes is in the order of JobNote.
constexpr std::string_view kDormant = "counterpoint_dormant";
constexpr std::string_view kDeleted = "counterpoint_deleted";
constexpr std::array<std::string_view, 9> kJobNotes{
    "counterpoint_job_partial", "counterpoint_job_doubtful", "counterpoint_job_cut",
    "counterpoint_job_merged",  "counterpoint_job_inferred", "counterpoint_job_outside_loop",
    "counterpoint_job_skipped", "counterpoint_job_whole",    "counterpoint_job_split"};

/// The note of a `resume` that is the first sign of a job. Any other `resume` belongs to no job,
/// unless a job is under way.
constexpr std::string_view kBeganUnseen = "began_unseen";

/// These flags form a counter signal's instance number, and describe the advance since last read.
enum ReadingFlag : std::int64_t { Inferred = 1, Ambiguous = 2, Unknown = 4 };

} // namespace cpt::btf::dialect
