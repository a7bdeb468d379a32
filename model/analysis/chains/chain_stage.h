#pragma once

#include "model/analysis/chains/accesses.h"

#include <deque>

namespace cpt {

/// Holds what one job of a chain's first step read.
struct ChainInput {
    std::int64_t number = 0;
    Time read;
    std::optional<Time> nextRead; ///< When the next input was read, once that is known.
    std::int64_t outputs = 0;     ///< The number of outputs that it has reached so far.
};

/// Holds an input's way through one step, and so through all steps up to that one.
struct Passage {
    std::shared_ptr<const Passage> previous;
    std::shared_ptr<ChainInput> input;
    Time jobStart;
    Time written;
    bool isInDoubt = false; ///< Whether any of its jobs has bounds that are a guess.
    bool isCut = false;     ///< Whether it began before the capture or the range shows it.
};
using Passages = std::vector<std::shared_ptr<const Passage>>;

/// Returns the passage of the latest input. There must be one.
const std::shared_ptr<const Passage> &newestOf(const Passages &data);

/// Returns whether a job's bounds are not those of one pass through its step.
bool isGuessed(const Job &job);

/// Carries data through one step of a chain. A stage pulls from the stage before it only as far as
/// it needs, so memory does not grow with the capture.
class ChainStage {
public:
    /// Takes the data in one output of the last step.
    using Sink = std::function<void(Time written, const Passages &)>;

    /// `producer` is null for the first step, and `sink` is set only for the last.
    ChainStage(ConfiguredStore &store, const ChainPlan &plan, std::size_t index, TimeRange range,
               ChainStage *producer, Sink sink);

    /// Goes on until all writes up to `limit` are known.
    void runUntil(Time limit);

    // These count a first step's inputs.
    std::int64_t inputs() const { return m_inputs; }
    std::optional<Time> firstRead() const { return m_firstInputsRead; }
    bool lacksActivations() const { return m_lacksActivations; }
    /// Returns how many inputs may have gone on to a step that was awake, which leaves no trace.
    std::int64_t untraced() const { return m_untraced; }
    std::optional<TimeRange> firstUntraced() const { return m_firstUntraced; }
    /// Returns the release of the oldest job that has not ended, after the last that has.
    std::optional<Time> unfinishedSince() const { return m_unfinishedSince; }

private:
    struct Output {
        Time time;
        ObjectId object = ObjectId::None;
        Passages data;
    };

    void takeNextJob();
    void beginJob(const Job &job);
    bool runAccesses(const Job &job, Time limit);
    void endJob(const Job &job);
    void countUntraced(const Job &job);

    std::optional<Trigger> triggerOf(const Job &job);
    bool belongsTo(const Job &job, const Access *access, Accesses::Side side) const;
    void read(const Passages *data);
    void write(const Job &job, const Access &access);
    std::optional<Time> inputTime(const Job &job);
    const Passages *writtenAt(ObjectId object, Time time);
    const Passages *newestAt(Time time);

    ConfiguredStore &m_store;
    const Capture &m_capture;
    ChainStep m_step;
    Communication m_in;
    Communication m_out;
    TimeRange m_range;
    ChainStage *m_producer;
    Sink m_sink;
    ChainStep m_before;
    /// The next step's task, if only its wake-ups show that it gets data.
    EntityId m_woken = EntityId::None;
    bool m_keepsValue = true;  ///< Whether a job that reads nothing uses what an earlier job read.
    bool m_needsWrite = false; ///< Whether a job of the last step has no output unless it writes.

    Scan<Job> m_jobs;
    std::optional<Job> m_job;
    std::optional<Job> m_nextJob;
    Accesses m_reads;
    Accesses m_writes;
    std::optional<Triggers> m_triggers;

    bool m_isBegun = false;
    bool m_hasSent = false;    ///< Whether the job has written at all.
    bool m_hasRead = false;    ///< Whether the job has read, since it began or last sent.
    bool m_hasWritten = false; ///< Whether what is held has been written.
    Passages m_held;
    std::optional<Time> m_firstRead;
    std::optional<Time> m_unusedRead; ///< The first read of the job before, if it wrote earlier.
    std::optional<Access> m_lastWrite;
    Passages m_heldAtLastWrite;
    std::deque<Output> m_outputs;

    std::shared_ptr<ChainInput> m_input;
    std::optional<Time> m_inputsJob;
    std::optional<Time> m_firstInputsRead; ///< This leaves out inputs that are in doubt.
    bool m_isInputKnown = false;
    std::int64_t m_inputs = 0;
    std::int64_t m_untraced = 0;
    std::optional<TimeRange> m_firstUntraced;
    bool m_lacksActivations = false;
    std::optional<Time> m_unfinishedSince;
};

} // namespace cpt
