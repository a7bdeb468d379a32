#include "tests/app/program.h"
#include "tests/app/scheduled_run.h"
#include "tests/simulator/simulator.h"
#include "tests/support/runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace no_false_pass_test {

using namespace cpt;
using namespace cpt::test;

namespace {

constexpr std::int64_t kLength = 60'000;

enum Format { NumberedBtf, PlainBtf, Ftrace, Formats };
enum Damage {
    Undamaged,
    Range,
    Cut,
    Reboot,
    Loss,
    Garbage,
    DeadClock,
    DeadCounter,
    ResetCounter,
    Damages
};
enum Breach { OnTime, LongJob, HungJob, ManyCycles, Breaches };

/// Holds a run, rules that only its mishap breaks, and the damage done to its recording.
class Trial {
public:
    Trial(std::uint64_t seed, Format format, Breach breach, Damage damage)
        : m_random(seed), m_format(format), m_tasks(randomTasks(m_random))
    {
        const ScheduledRun usual = schedule(m_tasks, kLength, seed);
        m_limits.resize(m_tasks.size());
        for (const TrueJob &job : usual.jobs) {
            Limits &own = m_limits[job.task];
            own = {std::max(own.rt, job.end - job.activation), m_tasks[job.task].work};
        }
        m_run = breach == OnTime ? usual : schedule(m_tasks, kLength, seed, mishapOf(breach));
        m_seen = {m_run.steps.front().time, m_run.steps.back().time};
        if (damage == Reboot) {
            auto &steps = m_run.steps;
            steps.insert(between(0, 1) == 0 ? steps.begin() : steps.end(), usual.steps.begin(),
                         usual.steps.end());
        }
        harm(damage);
    }

    QByteArray capture() const
    {
        return m_format == Ftrace ? asFtrace(m_run.steps)
                                  : asBtf(m_run.steps, m_format == NumberedBtf);
    }

    QByteArray config() const
    {
        QString text = m_format == Ftrace ? "" : "counters = ['cycles:32']\n";
        for (std::size_t task = 0; task < m_tasks.size(); ++task) {
            const QString budget = QString("[[budget]]\ntask = 'T%1'\n").arg(task);
            text += QString("[[task]]\nname = 'T%1'\nperiod = '%2us'\ndeadline = '%3us'\n")
                        .arg(task)
                        .arg(m_tasks[task].period)
                        .arg(m_limits[task].rt);
            text += budget + QString("metric = 'cet'\nmax = '%1us'\n").arg(m_limits[task].cet);
            if (m_format != Ftrace)
                text += budget
                    + QString("metric = 'cycles'\nmax = %1\n")
                          .arg(m_limits[task].cet * kCyclesPerUs);
        }
        return text.toUtf8();
    }

    const QStringList &range() const { return m_range; }

    /// Returns the tasks with a job that breaks a rule wholly inside the checked range.
    QSet<QString> breachers() const
    {
        QSet<QString> names;
        for (const TrueJob &job : m_run.jobs) {
            const Limits &own = m_limits[job.task];
            const bool isWhole = job.end < m_seen.second;
            const bool late =
                job.end - job.activation > own.rt && job.activation + own.rt < m_seen.second;
            const bool costly = isWhole
                && (job.cet > own.cet
                    || (m_format != Ftrace && job.cycles > own.cet * kCyclesPerUs));
            if (job.activation >= m_seen.first && (late || costly))
                names << QString("T%1").arg(job.task);
        }
        return names;
    }

private:
    struct Limits {
        std::int64_t rt = 0;
        std::int64_t cet = 0;
    };

    std::int64_t between(std::int64_t low, std::int64_t high)
    {
        return static_cast<std::int64_t>(
            m_random.between(static_cast<std::uint64_t>(low), static_cast<std::uint64_t>(high)));
    }

    Mishap mishapOf(Breach breach)
    {
        const auto task = static_cast<std::size_t>(between(0, std::ssize(m_tasks) - 1));
        const PeriodicTask &own = m_tasks[task];
        // The first job is the one most easily passed over.
        const std::int64_t job = between(0, 3) == 0 ? 0 : between(0, kLength * 3 / 4 / own.period);
        m_mishapAt = own.offset + job * own.period;
        if (breach == ManyCycles)
            return {task, job, own.work, between(1, 5000)};
        return {task, job, breach == HungJob ? kLength : m_limits[task].rt + between(1, own.period),
                0};
    }

    /// Damages the recording. Half of the time the damage covers the mishap, where it hides most.
    void harm(Damage damage)
    {
        const std::int64_t length = between(12'000, 20'000);
        const std::int64_t from = between(0, 1) == 0
            ? std::max(m_mishapAt - between(0, 5000), between(5000, 6000))
            : between(5000, kLength - length);
        const std::int64_t to = std::min(from + length, m_seen.second - 1);
        const auto isInside = [&](const Step &step) { return step.time >= from && step.time < to; };
        std::vector<Step> &steps = m_run.steps;
        const auto first = std::ranges::find_if(steps, isInside);
        const int core = first == steps.end() ? 0 : first->core;
        const std::int64_t cycles = first == steps.end() ? 0 : first->cycles;

        if (damage == Range) {
            const std::int64_t origin = m_format == Ftrace ? 100'000'000 : 0;
            m_range = QStringList{"--from", QString("%1us").arg(origin + from), "--to",
                                  QString("%1us").arg(origin + to)};
            m_seen = {from, to};
        } else if (damage == Cut) {
            std::erase_if(steps, std::not_fn(isInside));
            m_seen = {steps.front().time, steps.back().time};
        } else if (damage == Loss) {
            std::erase_if(steps,
                          [&](const Step &step) { return isInside(step) && step.core == core; });
            for (const auto &[time, kind] :
                 {std::pair(from, Step::LossBegin), std::pair(to, Step::LossEnd)})
                steps.insert(std::ranges::lower_bound(steps, time, {}, &Step::time),
                             {.time = time, .kind = kind, .core = core});
        }
        for (Step &step : steps) {
            if (damage == Garbage && isInside(step))
                step.kind = Step::Garbage;
            else if (damage == DeadClock && step.time >= from)
                step.time = from + std::max<std::int64_t>(step.time - to, 0);
            else if (damage == DeadCounter && step.time >= from && step.core == core)
                step.cycles = isInside(step) ? cycles : step.cycles - (to - from) * kCyclesPerUs;
            else if (damage == ResetCounter && step.time > m_mishapAt && step.core == core)
                step.cycles -= 4'290'000'000 + m_mishapAt * kCyclesPerUs;
        }
    }

    sim::Random m_random;
    Format m_format;
    std::vector<PeriodicTask> m_tasks;
    std::vector<Limits> m_limits;
    std::int64_t m_mishapAt = 0;
    ScheduledRun m_run;
    std::pair<std::int64_t, std::int64_t> m_seen;
    QStringList m_range;
};

/// Returns entries such as "T0 cet failed" and "T0 rt passed", in alphabetical order.
QStringList outcomesIn(const Outcome &outcome)
{
    QStringList rows;
    for (const auto row : QJsonDocument::fromJson(outcome.out)["checks"].toArray()) {
        const QJsonObject check = row.toObject();
        rows << QStringList{check["name"].toString(), check["metric"].toString(),
                            check["outcome"].toString()}
                    .join(' ');
    }
    rows.sort();
    return rows;
}

} // namespace

/// Whenever a breach lies wholly in the range, `check` does not exit with 0, whatever happened to
/// the recording; and a run that was on time passes if nothing is missing from it.
class NoFalsePassTest : public QObject, Program {
    Q_OBJECT

private slots:
    void scheduledRuns_data()
    {
        QTest::addColumn<int>("seed");
        constexpr int kinds = int{Formats} * int{Breaches} * int{Damages};
        const int rounds = 3 * (1 + qEnvironmentVariableIntValue("CPT_MORE_SEEDS"));
        for (int seed = 0; seed < rounds * kinds; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void scheduledRuns()
    {
        QFETCH(int, seed);
        const auto format = static_cast<Format>(seed % Formats);
        const auto breach = static_cast<Breach>(seed / Formats % Breaches);
        const auto damage = static_cast<Damage>(seed / Formats / Breaches % Damages);
        const Trial trial(static_cast<std::uint64_t>(seed), format, breach, damage);
        write("run", trial.capture());
        write("counterpoint.toml", trial.config());

        const Outcome outcome =
            run(QStringList{"check", "run", "--format", "json"} + trial.range());
        const QStringList outcomes = outcomesIn(outcome);
        const QByteArray said = (outcomes.join("; ") + '\n' + outcome.err).toUtf8();
        QVERIFY2(outcome.status < 2, said);
        const bool nothingMissing = damage <= Reboot;
        // In ftrace text, a job that a reboot cuts may be the start of the first one after it.
        if (breach == OnTime && nothingMissing && (damage != Reboot || format != Ftrace))
            QVERIFY2(outcome.status == 0, said + outcome.out);
        for (const QString &task : trial.breachers()) {
            const QStringList own = outcomes.filter(task);
            QVERIFY2(outcome.status == 1 && own.filter("passed").size() < own.size(),
                     task.toUtf8() + ": " + said);
            QVERIFY2(!nothingMissing || !outcomes.filter("failed").empty(),
                     task.toUtf8() + ": " + said);
        }
        // Damage may prevent a verdict, but must not invent a breach.
        if (breach == OnTime && (damage == Loss || damage == DeadCounter))
            QVERIFY2(outcomes.filter("failed").empty(), said);

        QCOMPARE(run({"export", "run", "-o", "again.btf"}).status, 0);
        QCOMPARE(
            outcomesIn(run(QStringList{"check", "again.btf", "--format", "json"} + trial.range())),
            outcomes);
    }

    void agentsRings_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 12; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void agentsRings()
    {
        QFETCH(int, seed);
        const std::optional<std::size_t> ring =
            seed % 3 == 0 ? std::nullopt : std::optional<std::size_t>(16'384 * (seed % 3 + 1));
        const auto [image, truth] = sim::simulate(
            sim::demoWorkload(), {.seed = static_cast<std::uint64_t>(seed), .ringBytes = ring});
        QByteArray bytes(reinterpret_cast<const char *>(image.data()), std::ssize(image));
        const auto checkWithSlack = [&, &entities = truth.entities](std::int64_t slack) {
            QString config;
            for (const sim::EntityTruth &task : entities) {
                if (task.kind == sim::EntityKind::Task)
                    config += QString("[[task]]\nname = '%1'\ndeadline = '%2ns'\n")
                                  .arg(task.name.c_str())
                                  .arg(task.jobs.rt.maxNs + slack);
            }
            write("ring.cpt", bytes);
            write("counterpoint.toml", config.toUtf8());
            return outcomesIn(run({"check", "ring.cpt", "--format", "json"}));
        };

        const QStringList onTime = checkWithSlack(0);
        QVERIFY2(!onTime.empty() && onTime.filter("passed") == onTime,
                 qPrintable(onTime.join("; ")));
        QCOMPARE(run({"export", "ring.cpt", "-o", "again.btf"}).status, 0);
        QCOMPARE(outcomesIn(run({"check", "again.btf", "--format", "json"})), onTime);
        if (ring)
            return;
        const QStringList late = checkWithSlack(-1);
        QCOMPARE(late.filter("failed"), late);
        bytes.replace(bytes.size() / 8, 2048, QByteArray(2048, '\xA5'));
        QCOMPARE(checkWithSlack(-1).filter("passed"), QStringList());
    }
};

CPT_TEST(NoFalsePassTest)

} // namespace no_false_pass_test

#include "no_false_pass_test.moc"
