#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "model/text/selection_words.h"
#include "widgets/tracks/lane_painters.h"
#include "widgets/tracks/occupancy.h"
#include "widgets/tracks/symbols.h"

#include <QCoreApplication>

namespace cpt {
namespace {

constexpr double kNarrowestOutlined = 4;
constexpr double kMarkerSpacing = 48;
constexpr double kNarrowestTint = 3;

class EntityLane {
    Q_DECLARE_TR_FUNCTIONS(EntityLane)

public:
    EntityLane(const LaneContext &context, EntityId id, const QRectF &bar)
        : m_context(context),
          m_canvas(context.canvas),
          m_theme(context.theme),
          m_id(id),
          m_entity(context.capture.entities[id]),
          m_colour(context.colourOf(id)),
          m_bar(bar),
          m_jobs(context.frame.cells(Lane::jobsOf(id)))
    {
    }

    /// Paints a faint line where the task waits. The waits inside jobs are painted over it later.
    void paintWaitCalls()
    {
        constexpr double narrowest = 8;
        const QColor faint = m_theme.tint(m_colour, kFaintWait);
        for (const Cell &call : m_context.frame.cells(Lane::waitCallsOf(m_id))) {
            const QRectF box = m_context.boxOf(call.span, m_bar);
            if (call.rows == 1 && box.width() >= narrowest)
                paintLine(box, faint);
        }
    }

    /// A task waits for the same thing between most of its jobs, so that is said only now and then.
    void labelWaits()
    {
        constexpr double nearestRepeat = 420;
        const std::vector<double> ticks = deadlineTicks();
        QString last;
        double lastX = 0;
        for (const WaitCall &wait : m_context.frame.wideWaits(Lane::waitCallsOf(m_id))) {
            const QString words = text::waitLabel(wait, m_context.capture);
            const QRectF room = roomIn(wait.span, ticks);
            if ((words != last || room.center().x() - lastX >= nearestRepeat)
                && label(words, room, m_theme.tint(m_theme.mutedText, 0.78))) {
                last = words;
                lastX = room.center().x();
            }
        }
        for (const WaitCall &wait : m_context.frame.wideWaits(Lane::waitsOf(m_id)))
            label(text::waitLabel(wait, m_context.capture), roomIn(wait.span, ticks), m_theme.text);
    }

    void paintDormancy(bool labelled)
    {
        for (const Cell &cell : m_context.frame.cells(Lane::dormancyOf(m_id))) {
            if (!m_context.shows(cell))
                continue;
            const bool deleted = cell.high != 0;
            const QRectF box = m_context.boxOf(cell.span, m_bar);
            const QRectF room = deleted ? paintDeleted(m_canvas, m_theme, box)
                                        : paintSuspended(m_canvas, m_theme, box);
            if (labelled && cell.rows == 1)
                m_canvas.labelIfItFits(room & m_bar.adjusted(4, 0, 0, 0),
                                       text::dormancyLabel(deleted), m_theme.mutedText,
                                       Qt::AlignLeft);
        }
    }

    /// Marks each job that was not simply measured. Brackets go at `y`, and dashes under the bar.
    void paintCaveats(double y)
    {
        for (const Cell &job : m_jobs) {
            if (job.marks == 0)
                continue;
            const QRectF box = m_context.boxOf({activationOf(job), job.span.end}, m_bar);
            if (job.has(Cell::Inferred))
                paintDashes(m_canvas, box.left(), box.right(), m_bar.bottom() + 1, 2,
                            m_theme.mutedText);
            if (job.has(Cell::OutsideLoop))
                paintBracket(m_canvas, box.left(), box.right(), y, m_theme.mutedText);
            if (job.has(Cell::Merged))
                paintBracket(m_canvas, box.left(), box.right(), y, m_theme.doubt);
        }
    }

    /// A skipped period shows at any zoom, and is a violation if the task has a deadline.
    void paintSkipped()
    {
        std::optional<double> last;
        for (const Time due : m_context.frame.skipped(m_id)) {
            const double x = m_context.viewport.xOf(due);
            if (last && std::abs(x - *last) < kSymbolSize)
                continue;
            last = x;
            paintSymbol(m_canvas, m_theme, Symbol::SkippedPeriod, {x, m_bar.bottom()},
                        m_entity.deadline ? m_theme.violation : m_theme.mutedText);
        }
    }

    /// Paints a hollow box where a job is ready or preempted.
    void paintReady()
    {
        const QColor outline = m_theme.tint(m_colour, 0.55);
        const QColor inside = m_theme.tint(m_colour, 0.07);
        const Duration shortest = m_context.viewport.durationOf(kNarrowestOutlined);
        for (const Cell &job : m_jobs) {
            if (job.rows > 1 || job.has(Cell::Skipped))
                continue;
            if (job.span.end - activationOf(job) < shortest)
                continue;
            const QRectF box = m_context.boxOf({activationOf(job), job.span.end}, m_bar);
            m_canvas.fill(box, outline);
            m_canvas.fill(box.adjusted(1, 1, -1, -1), inside);
        }
    }

    /// Paints a thin line where the entity is blocked.
    void paintWaits()
    {
        for (const Cell &wait : m_context.frame.cells(Lane::waitsOf(m_id))) {
            if (wait.rows > 1)
                continue;
            const QRectF box = m_context.boxOf(wait.span, m_bar);
            if (box.width() < 1)
                continue;
            m_canvas.fill(box, m_theme.canvas);
            paintLine(box, m_colour);
        }
    }

    /// Paints running time as a solid bar, which is lower where it takes only part of a pixel.
    void paintRunning()
    {
        if (paintSlicesByCounter(m_context, Lane::slicesOf(m_id), m_bar))
            return;
        const std::span cells = m_context.frame.cells(Lane::slicesOf(m_id));
        Occupancy occupancy(m_context.viewport);
        std::vector<QRectF> wide;
        const Duration brief = m_context.viewport.durationOf(kNarrowestSolid) - Duration(1);
        const QRgb colour = m_colour.rgb();
        for (const Cell &cell : cells) {
            if (!m_context.shows(cell))
                continue;
            if (cell.rows == 1 && cell.span.length() > brief)
                wide.push_back(m_context.boxOf(cell.span, m_bar));
            else
                occupancy.add(cell, colour);
        }
        occupancy.paint(m_canvas, m_bar, m_theme.canvas.rgb());
        for (const QRectF &box : wide)
            m_canvas.fill(box, m_colour);
        nameSlices(wide);
        paintRunnables();
    }

    /// Paints activations as triangles and deadlines as ticks.
    void paintMarkers()
    {
        for (const Time time : markedActivations())
            paintSymbol(m_canvas, m_theme, Symbol::Activation,
                        {m_context.viewport.xOf(time), m_bar.bottom() + 1.25}, m_theme.mutedText);
        for (const double x : deadlineTicks())
            m_canvas.fill(x, m_bar.top() - 1, x + 1, m_bar.bottom() + 1, m_theme.mutedText);
    }

    /// Tints each overrun over all of `area`, and underlines it, so that none is too short to see.
    void paintOverruns(const QRectF &area)
    {
        if (!m_entity.deadline)
            return;
        // Where late jobs lie among others in too many pixels, tinting those would overstate them.
        const auto mixed = std::ranges::count_if(m_jobs, [&](const Cell &job) {
            return job.rows > 1 && Duration(job.high) > *m_entity.deadline;
        });
        const bool tintsMixed =
            static_cast<double>(mixed) * kNarrowestTint <= Occupancy::kSpareInk * area.width();
        double veiled = area.left(); // The overruns of a backlog overlap, but are tinted once.
        for (const Cell &job : m_jobs) {
            if (Duration(job.high) <= *m_entity.deadline)
                continue;
            // A refused activation is a miss even before its deadline.
            const Time due = job.rows == 1
                ? std::min(activationOf(job) + *m_entity.deadline, job.span.end)
                : job.span.start;
            QRectF box = m_context.boxOf({due, job.span.end}, area);
            const double extra = std::max(kNarrowestTint - box.width(), 0.0) / 2;
            box.adjust(-extra, 0, extra, 0);
            box.setLeft(std::max(box.left(), veiled));
            if (box.width() >= 1 && (job.rows == 1 || tintsMixed)) {
                m_canvas.veil(box, m_theme.violation, 0.22);
                veiled = box.right();
            }
            m_context.underline({due, job.span.end}, m_bar);
        }
        double taken = m_bar.left();
        for (const Job &job : closeUp().lateJobs)
            taken = labelOverrun(job, *m_entity.deadline, taken);
    }

private:
    static Time activationOf(const Cell &job)
    {
        return job.span.start - std::max(job.lead, Duration::zero());
    }

    const CloseUp &closeUp() const { return m_context.frame.closeUp(Lane::slicesOf(m_id)); }

    /// The header names the task, so a slice of one that migrates names its core instead.
    void nameSlices(const std::vector<QRectF> &wide)
    {
        const std::vector<Slice> &runnables = closeUp().runnables;
        const auto name = [&](const QString &words, const QRectF &box) {
            const auto inside =
                std::ranges::lower_bound(runnables, box.left(), {}, [&](const Slice &each) {
                    return m_context.viewport.xOf(each.span.start);
                });
            if (inside == runnables.end()
                || m_context.viewport.xOf(inside->span.start) >= box.right())
                labelSlice(m_context, words, box & m_bar, m_colour);
        };
        if (m_entity.migrates) {
            for (const Slice &slice : closeUp().slices)
                name(text::from(m_context.capture.cores[slice.core].name),
                     m_context.boxOf(slice.span, m_bar));
            return;
        }
        std::optional<QString> own;
        for (const QRectF &box : wide) {
            if (box.width() >= kNarrowestPointLabel)
                name(own ? *own : own.emplace(text::from(shortName(m_entity))), box);
        }
    }

    /// Runnables lie inside the bar, under a rim of the task's colour. Only the innermost are
    /// named.
    void paintRunnables()
    {
        constexpr double rim = 3;
        const std::vector<Slice> &runnables = closeUp().runnables;
        const QColor inside = m_theme.tint(m_colour, 0.55);
        for (std::size_t index = 0; index < runnables.size(); ++index) {
            const Slice &slice = runnables[index];
            const QRectF box = m_context.boxOf(slice.span, m_bar.adjusted(0, rim, 0, -1));
            if (box.width() < kNarrowestOutlined)
                continue;
            m_canvas.fill(box, m_colour);
            m_canvas.fill(box.adjusted(1, 0, -1, 0), inside);
            if (index + 1 == runnables.size() || runnables[index + 1].span.start >= slice.span.end)
                labelSlice(m_context,
                           text::from(shortName(m_context.capture.entities[slice.entity])),
                           box & m_bar, inside);
        }
    }

    /// The label lies after the job, or over its end if the view ends there. Returns the x up to
    /// which labels have taken the bar.
    double labelOverrun(const Job &job, Duration deadline, double taken)
    {
        const QString late = text::duration(job.leastRt() - deadline, m_context.capture.timeBase);
        const bool isExact = job.complete() && job.activation;
        const QString words = tr("late by %1").arg(isExact ? late : u'≥' + late);
        const double width = m_canvas.painter().fontMetrics().horizontalAdvance(words) + 10;
        const double end = m_context.viewport.xOf(job.span.end);
        const double due = m_context.viewport.xOf(job.release() + deadline);
        const double left = std::min(end + 3, m_bar.right() - width);
        // Zoomed out, the label would hide later jobs, which are as worth seeing.
        const bool isSmall = end - m_context.viewport.xOf(job.release()) < 2 * width;
        const bool hidesOthers = isSmall && std::ranges::any_of(m_jobs, [&](const Cell &other) {
                                     return other.span.end > job.span.end
                                         && m_context.viewport.xOf(other.span.start) < left + width;
                                 });
        if (hidesOthers || left < taken || due > m_bar.right() || m_bar.height() < kSymbolSize + 3)
            return taken;
        const QRectF plate(left, m_bar.top(), width, m_bar.height());
        m_canvas.fill(plate, m_theme.violation);
        m_canvas.labelIfItFits(plate, words, Theme::inkOn(m_theme.violation));
        return plate.right() + 1;
    }

    void paintLine(const QRectF &box, QColor colour)
    {
        m_canvas.fill(box.left(), box.center().y() - 1, box.right(), box.center().y(), colour);
    }

    /// Returns the activations that get a triangle, which is none unless the jobs lie far apart.
    std::vector<Time> markedActivations() const
    {
        const auto inView = std::count_if(m_jobs.begin(), m_jobs.end(),
                                          [&](const Cell &job) { return m_context.shows(job); });
        std::vector<Time> times;
        if (static_cast<double>(inView) * kMarkerSpacing > m_context.viewport.width)
            return times;
        for (const Cell &job : m_jobs) {
            if (job.rows == 1 && job.lead >= Duration::zero()
                && !job.has(Cell::Skipped | Cell::OutsideLoop))
                times.push_back(activationOf(job));
        }
        return times;
    }

    std::vector<double> deadlineTicks() const
    {
        std::vector<double> ticks;
        for (const Time time : m_entity.deadline ? markedActivations() : std::vector<Time>())
            ticks.push_back(m_context.viewport.xOf(time + *m_entity.deadline));
        return ticks;
    }

    /// Returns the part of a wait that is in view, on the wider side of any tick that crosses it.
    QRectF roomIn(TimeRange span, const std::vector<double> &ticks) const
    {
        QRectF room = m_context.boxOf(span, m_bar) & m_bar;
        for (const double x : ticks) {
            if (room.left() < x && x < room.right())
                x < room.center().x() ? room.setLeft(x) : room.setRight(x);
        }
        return room;
    }

    /// Writes in a gap in the middle of a wait's line, and returns whether there was room.
    bool label(const QString &whole, QRectF room, QColor ink)
    {
        constexpr double padding = 4;
        constexpr int fewestLetters = 8;
        const QFontMetrics metrics = m_canvas.painter().fontMetrics();
        const QString words =
            metrics.elidedText(whole, Qt::ElideRight, static_cast<int>(room.width() - 4 * padding));
        if (words.isEmpty() || (words != whole && words.size() < fewestLetters))
            return false;
        const double spare = (room.width() - metrics.horizontalAdvance(words)) / 2 - padding;
        room.adjust(spare, 0, -spare, 0);
        paintLine(room, m_theme.canvas);
        return m_canvas.labelIfItFits(room.translated(0, -1), words, ink);
    }

    const LaneContext &m_context;
    Canvas &m_canvas;
    const Theme &m_theme;
    EntityId m_id;
    const Entity &m_entity;
    QColor m_colour;
    QRectF m_bar;
    std::span<const Cell> m_jobs;
};

} // namespace

void paintEntityLane(const LaneContext &context, const Row &row, const QRectF &area)
{
    const QRectF bar = barOf(row, area);
    EntityLane lane(context, row.entity(), bar);
    lane.paintWaitCalls();
    lane.paintReady();
    lane.paintWaits();
    if (!row.shrunk)
        lane.labelWaits();
    lane.paintDormancy(!row.shrunk);
    lane.paintRunning();
    lane.paintMarkers();
    lane.paintCaveats(bar.top() - 1);
    lane.paintOverruns(area);
    lane.paintSkipped();
}

} // namespace cpt
