#include "model/analysis/chains/chain_stage.h"

#include "model/analysis/query/tick.h"

#include <utility>

namespace cpt {
namespace {

/// A reader gets at most this far back, as past messages that were sent to the front of its queue.
constexpr std::size_t kMostOutputsKept = 4096;
/// A job that takes more messages than this at once keeps the oldest of them, and the newest.
constexpr std::size_t kMostHeld = 4096;

bool isNewer(const std::shared_ptr<const Passage> &left,
             const std::shared_ptr<const Passage> &right)
{
    return left->input->number > right->input->number;
}

} // namespace

const std::shared_ptr<const Passage> &newestOf(const Passages &data)
{
    return *std::ranges::min_element(data, isNewer);
}

bool isGuessed(const Job &job)
{
    return job.doubtful || job.inferred || job.outsideLoop || job.merged;
}

ChainStage::ChainStage(ConfiguredStore &store, const ChainPlan &plan, std::size_t index,
                       TimeRange range, ChainStage *producer, Sink sink)
    : m_store(store),
      m_capture(store.capture()),
      m_step(plan.steps[index]),
      m_in(producer ? plan.handovers[index - 1].kind : plan.atStart()),
      m_out(sink ? plan.atEnd() : plan.handovers[index].kind),
      m_range(range),
      m_producer(producer),
      m_sink(std::move(sink)),
      m_before(producer ? plan.steps[index - 1] : ChainStep{}),
      m_jobs(store.scan<Job>(m_step.entity, range))
{
    using Side = Accesses::Side;
    if (!producer) {
        m_reads = Accesses(store, range, plan.inputs, Side::Reads, m_step);
    } else if (const Handover &in = plan.handovers[index - 1]; in.isTraced()) {
        m_reads = Accesses(store, range, in.objects, Side::Reads, m_step, m_before);
        if (in.objects.empty())
            m_triggers.emplace(store, m_step.thread);
        // A task that messages drive works on nothing but the message that it has.
        m_keepsValue = in.kind == Communication::Signals
            || (!in.objects.empty() && runsByClock(m_capture, m_step.thread));
    }

    if (m_sink) {
        m_writes = Accesses(store, range, plan.outputs, Side::Writes, m_step);
        // The signals that a runnable's task writes may all be other runnables'.
        m_needsWrite = !plan.outputs.empty() && m_step.entity == m_step.thread;
    } else if (const Handover &out = plan.handovers[index]; out.isTraced()) {
        m_writes = out.objects.empty()
            ? Accesses(store, range, m_step, plan.steps[index + 1].thread)
            : Accesses(store, range, out.objects, Side::Writes, m_step);
        const EntityId next = plan.steps[index + 1].thread;
        if (const JobRule *rule = m_capture.jobRuleOf(next);
            out.objects.empty() && rule && rule->reason != JobRuleReason::Marked)
            m_woken = next;
    }
    takeNextJob();
    takeNextJob();
}

void ChainStage::takeNextJob()
{
    m_job = m_nextJob;
    m_nextJob.reset();
    m_isBegun = false;
    while (const Job *job = m_jobs.next()) {
        if (job->ended)
            m_unfinishedSince.reset();
        else if (!m_unfinishedSince && !job->refused && !job->merged && !job->outsideLoop)
            m_unfinishedSince = job->release();
        if (job->started) {
            m_nextJob = *job;
            break;
        }
    }
}

void ChainStage::runUntil(Time limit)
{
    while (m_job && m_job->release() <= limit) {
        const Job &job = *m_job;
        if (!std::exchange(m_isBegun, true))
            beginJob(job);
        if (!runAccesses(job, limit))
            return;
        endJob(job);
        takeNextJob();
    }
}

void ChainStage::beginJob(const Job &job)
{
    m_hasRead = false;
    m_hasSent = false;
    const bool isUsed = !m_input || m_input->read == m_firstRead;
    m_unusedRead = isUsed ? std::nullopt : m_firstRead;
    m_firstRead.reset();
    m_lastWrite.reset();
    if (!m_keepsValue)
        m_held.clear();
    else if (m_hasWritten && m_held.size() > 1)
        m_held = Passages{newestOf(m_held)};
    if (!m_producer)
        return;

    if (m_in == Communication::Implicit) {
        read(m_producer->newestAt(job.span.start));
    } else if (m_in == Communication::Let) {
        read(job.activation ? m_producer->newestAt(*job.activation) : nullptr);
    } else if (const auto trigger = triggerOf(job);
               trigger && (trigger->by == m_before.entity || trigger->by == m_before.thread)) {
        read(m_producer->writtenAt(ObjectId::None, trigger->time));
    }
}

/// A runnable is set off with the job of its task.
std::optional<Trigger> ChainStage::triggerOf(const Job &job)
{
    if (!m_triggers)
        return std::nullopt;
    const std::optional<Job> own = m_step.entity == m_step.thread
        ? job
        : m_store.find<Job>(m_step.thread, job.span.start + kTick, Direction::Earlier);
    return own && own->span.end >= job.span.start ? m_triggers->of(*own) : std::nullopt;
}

/// Returns false if it stopped at `limit`, before the job's last access.
bool ChainStage::runAccesses(const Job &job, Time limit)
{
    using Side = Accesses::Side;
    // A signal's accesses between two calls of a runnable are those of other runnables. Where two
    // calls touch, a write is the earlier one's and a read the later one's.
    const auto isOwn = [&](const Access &access, Side side) {
        const bool reads = side == Side::Reads;
        return (reads ? m_in : m_out) != Communication::Signals || m_step.entity == m_step.thread
            || access.time == (reads ? job.span.start : job.span.end)
            || (job.span.start < access.time && access.time < job.span.end);
    };
    for (;;) {
        const Access *in = belongsTo(job, m_reads.peek(), Side::Reads) ? m_reads.peek() : nullptr;
        const Access *out =
            belongsTo(job, m_writes.peek(), Side::Writes) ? m_writes.peek() : nullptr;
        if (in && (!out || in->time <= out->time)) {
            if (isOwn(*in, Side::Reads) && m_producer)
                read(in->sent ? m_producer->writtenAt(in->object, *in->sent) : nullptr);
            else if (isOwn(*in, Side::Reads) && !m_firstRead)
                m_firstRead = in->time;
            m_reads.pop();
        } else if (!out) {
            return true;
        } else if (out->time > limit) {
            return false;
        } else {
            if (isOwn(*out, Side::Writes) && m_sink) {
                m_lastWrite = *out;
                m_heldAtLastWrite = m_held;
            } else if (isOwn(*out, Side::Writes) && (out->time >= job.release() || m_producer)) {
                write(job, *out);
            }
            m_writes.pop();
        }
    }
}

/// A read between two jobs is the later job's, and a write is the earlier job's. That also holds at
/// an instant where one job ends and the next starts.
bool ChainStage::belongsTo(const Job &job, const Access *access, Accesses::Side side) const
{
    if (!access)
        return false;
    const Time nextStart = m_nextJob ? m_nextJob->span.start : TimeRange::all().end;
    if (side == Accesses::Side::Writes)
        return access->time <= job.span.end || access->time < nextStart;
    return access->time < job.span.end
        || (access->time == job.span.end
            && (nextStart > job.span.end || job.span.start == job.span.end));
}

void ChainStage::endJob(const Job &job)
{
    if (m_lastWrite) {
        std::swap(m_held, m_heldAtLastWrite);
        write(job, *m_lastWrite);
        std::swap(m_held, m_heldAtLastWrite);
    }
    countUntraced(job);
    if (m_lastWrite || m_needsWrite)
        return;
    const bool isTraced = m_out == Communication::Messages || m_out == Communication::Signals;
    if (!job.ended || (isTraced && !m_sink))
        return;
    Time written = job.span.end;
    // A job that overruns its interval cannot have written on time.
    if (m_out == Communication::Let)
        written = std::max(
            written, job.release() + letIntervalOf(m_capture, m_step.entity).value_or(Duration()));
    write(job, {written});
}

void ChainStage::countUntraced(const Job &job)
{
    if (m_woken == EntityId::None || m_hasSent || !job.complete() || isGuessed(job)
        || (m_producer && m_held.empty()))
        return;
    Scan<Job> awake = m_store.scan<Job>(m_woken, job.span);
    // A job that has been woken and has not yet started lies later than this one.
    const auto next = m_store.find<Job>(m_woken, job.span.end, Direction::Later);
    if (!awake.next() && (!next || next->release() >= job.span.end))
        return;
    m_firstUntraced = m_firstUntraced.value_or(job.span);
    m_untraced += m_producer ? std::ssize(m_held) : 1;
}

/// Takes what a read got. That is null if it is not this chain's data.
void ChainStage::read(const Passages *data)
{
    if (!std::exchange(m_hasRead, true))
        m_held.clear();
    m_hasWritten = false;
    if (!data || data->empty())
        return;
    // Messages all count, but of the signals that a job reads only the one with the newest data.
    if (m_in == Communication::Signals) {
        if (m_held.empty() || isNewer(newestOf(*data), newestOf(m_held)))
            m_held = *data;
        return;
    }
    for (const auto &passage : *data) {
        if (!m_held.empty() && m_held.back()->input == passage->input)
            continue;
        if (m_held.size() == kMostHeld)
            m_held.pop_back();
        m_held.push_back(passage);
    }
}

std::optional<Time> ChainStage::inputTime(const Job &job)
{
    if (m_in == Communication::Implicit || m_in == Communication::Signals)
        return m_firstRead.value_or(m_unusedRead.value_or(job.span.start));
    const bool needsActivation = m_capture.entities[m_step.entity].kind == EntityKind::Task;
    if (job.activation || !needsActivation)
        return job.release();
    m_lacksActivations |= job.complete() && m_inputs > 0;
    return std::nullopt;
}

void ChainStage::write(const Job &job, const Access &access)
{
    const bool isInDoubt = isGuessed(job);
    Output output{access.time, access.object};
    if (!m_producer) {
        if (std::exchange(m_inputsJob, job.span.start) != job.span.start) {
            const std::optional<Time> read = inputTime(job);
            if (m_input)
                m_input->nextRead = read.value_or(job.span.start);
            m_input =
                std::make_shared<ChainInput>(ChainInput{m_inputs++, read.value_or(job.span.start)});
            if (!m_firstInputsRead && !isInDoubt)
                m_firstInputsRead = m_input->read;
            m_isInputKnown = read && *read >= m_range.start;
        }
        output.data = {
            std::make_shared<const Passage>(Passage{nullptr, m_input, job.span.start, access.time,
                                                    isInDoubt, job.partial || !m_isInputKnown})};
    }
    for (const auto &held : m_held)
        output.data.push_back(std::make_shared<const Passage>(
            Passage{held, held->input, job.span.start, access.time, isInDoubt || held->isInDoubt,
                    job.partial || held->isCut}));
    m_hasWritten = true;
    m_hasSent = true;
    // The next message that the job takes begins new work.
    m_hasRead &= m_in != Communication::Messages;

    if (access.failed)
        return;
    if (m_sink)
        return m_sink(output.time, output.data);
    m_outputs.insert(std::ranges::upper_bound(m_outputs, output.time, {}, &Output::time),
                     std::move(output));
    if (m_outputs.size() > kMostOutputsKept)
        m_outputs.pop_front();
}

const Passages *ChainStage::writtenAt(ObjectId object, Time time)
{
    runUntil(time);
    auto output = std::ranges::upper_bound(m_outputs, time, {}, &Output::time);
    while (output != m_outputs.begin() && (--output)->time == time) {
        if (output->object == object)
            return &output->data;
    }
    return nullptr;
}

const Passages *ChainStage::newestAt(Time time)
{
    runUntil(time);
    const auto after = std::ranges::upper_bound(m_outputs, time, {}, &Output::time);
    return after == m_outputs.begin() ? nullptr : &std::prev(after)->data;
}

} // namespace cpt
