#include "widgets/timeline/legend.h"

#include "model/text/numbers.h"
#include "model/text/selection_words.h"
#include "widgets/timeline/header.h"
#include "widgets/tracks/counter_words.h"
#include "widgets/tracks/symbols.h"

#include <QCoreApplication>

namespace cpt {
namespace {

constexpr double kSampleWidth = 14;
constexpr double kRampWidth = 56;
constexpr double kGap = 5;
constexpr double kSpacing = 14;

class Legend {
    Q_DECLARE_TR_FUNCTIONS(Legend)

public:
    Legend(Canvas &canvas, const Scene &scene, const CounterScales &scales, const Row &heading)
        : m_canvas(canvas),
          m_scene(scene),
          m_theme(scene.theme),
          m_scales(scales),
          m_heading(heading),
          m_free(scene.laneArea(heading).adjusted(8, 0, -4, 0)),
          m_ink(scene.theme.occupancy),
          m_rows(scene.visibleRows())
    {
        std::erase_if(m_rows,
                      [&](const Row &row) { return !row.lane || row.section != heading.section; });
    }

    void paint()
    {
        if (const QRectF link = areaOf(HeaderButton::ShowAll, m_scene, m_heading); !link.isNull()) {
            m_canvas.label(link, leftOutWords(m_heading), m_theme.accent);
            m_free.setLeft(link.right() + kSpacing);
        }
        if (!*m_heading.open || m_rows.empty())
            return;
        if (m_heading.section == Section::Channels) {
            explainChannels();
        } else if (m_heading.section == Section::Objects) {
            explainObjects();
        } else {
            explainCounters();
            m_heading.section == Section::Cores ? explainCores() : explainTasks();
        }
        if (m_scene.frame.hasLosses())
            add(tr("data lost"), [&](const QRectF &box) { m_canvas.hatch(box, m_theme.doubt); });
    }

private:
    using Swatch = std::function<void(const QRectF &)>;

    template <typename Test>
    bool anyRow(Test test) const
    {
        return std::any_of(m_rows.begin(), m_rows.end(), test);
    }

    /// Returns whether a cell in view passes `test`, in any of the section's lanes of this kind.
    template <typename Test>
    bool anyCell(LaneKind kind, Test test) const
    {
        return anyRow([&](const Row &row) {
            return std::ranges::any_of(
                m_scene.frame.cells({kind, row.lane->owner}), [&](const Cell &cell) {
                    const Time start = cell.span.start - std::max(cell.lead, Duration::zero());
                    return m_scene.viewport.visible.overlaps({start, cell.span.end}) && test(cell);
                });
        });
    }

    bool anyMarked(LaneKind kind, Cell::Mark mark) const
    {
        return anyCell(kind, [&](const Cell &cell) { return cell.has(mark); });
    }

    void addSymbol(const QString &words, Symbol symbol, QColor colour)
    {
        add(
            words,
            [&](const QRectF &box) {
                paintSymbol(m_canvas, m_theme, symbol, box.center(), colour);
            },
            kSymbolSize);
    }

    Swatch dashes(int dash)
    {
        return [this, dash](const QRectF &box) {
            paintDashes(m_canvas, box.left(), box.right(), box.center().y(), dash,
                        m_theme.mutedText);
        };
    }

    Swatch bracket(QColor colour)
    {
        return [this, colour](const QRectF &box) {
            paintBracket(m_canvas, box.left(), box.right(), box.top() + 3, colour);
        };
    }

    Swatch twoTasks()
    {
        return [this](const QRectF &box) {
            m_canvas.fill(box, m_theme.tint(m_theme.accent, 0.8));
            m_canvas.fill(box.adjusted(box.width() / 2, 0, 0, 0), m_theme.tint(m_ink, 0.6));
        };
    }

    double widthOf(const QString &words) const
    {
        return m_canvas.painter().fontMetrics().horizontalAdvance(words) + 2;
    }

    void write(const QString &words, double gap)
    {
        m_canvas.label(m_free, words, m_theme.mutedText);
        m_free.setLeft(m_free.left() + widthOf(words) + gap);
    }

    void add(const QString &words, const Swatch &sample, double width = kSampleWidth)
    {
        if (width + kGap + widthOf(words) > m_free.width())
            return;
        sample({m_free.left(), m_free.center().y() - 5, width, 10});
        m_free.setLeft(m_free.left() + width + kGap);
        write(words, kSpacing);
    }

    Swatch steps(QColor colour)
    {
        return [this, colour](const QRectF &box) {
            const double middle = box.center().x();
            for (const QRectF &step : {box.adjusted(0, 5, middle - box.right(), 0),
                                       box.adjusted(middle - box.left(), 0, 0, 0)}) {
                m_canvas.fill(step, m_theme.tint(colour, 0.42));
                m_canvas.fill(step.left(), step.top(), step.right(), step.top() + 1, colour);
            }
        };
    }

    Swatch tick(QColor colour)
    {
        return [this, colour](const QRectF &box) { m_canvas.fill(box, colour); };
    }

    Swatch line(QColor colour, double thickness)
    {
        return [this, colour, thickness](const QRectF &box) {
            const double y = box.center().y();
            m_canvas.fill(box.left(), y, box.right(), y + thickness, colour);
        };
    }

    void explainCounters()
    {
        const ViewSettings &settings = m_scene.settings;
        if (const std::optional<Axis> &ramp = m_scales.ramp()) {
            write(counterTitle(m_scene.capture, settings.colouring,
                               CounterScales::colouringMode(settings))
                      + u':',
                  kGap);
            write(axisValue(m_scene.capture, settings.colouring, ramp->low), kGap);
            const auto sample = [&](const QRectF &box) {
                for (int x = 0; x < kRampWidth; ++x)
                    m_canvas.fill(box.left() + x, box.top(), box.left() + x + 1, box.bottom(),
                                  rampColour(m_theme, x / (kRampWidth - 1)));
            };
            add(axisValue(m_scene.capture, settings.colouring, ramp->high), sample, kRampWidth);
        }
    }

    void explainViolations(bool hasDeadlines)
    {
        const bool hasBudgets = m_scene.statistics && !m_scene.statistics->budgets.empty();
        if (hasDeadlines)
            add(hasBudgets ? tr("late or over budget") : tr("late"), [&](const QRectF &box) {
                m_canvas.fill(box, m_theme.tint(m_theme.violation, 0.2));
                m_canvas.fill(box.adjusted(0, 7, 0, 0), m_theme.violation);
            });
        else if (hasBudgets)
            add(tr("over budget"), line(m_theme.violation, 3));
    }

    void explainCrowding(const QString &words)
    {
        const LaneKind kind =
            m_heading.section == Section::Cores ? LaneKind::CoreSlices : LaneKind::EntitySlices;
        if (!anyCell(kind, [](const Cell &cell) { return cell.rows > 2; }))
            return;
        add(words, [&](const QRectF &box) {
            for (int x = 0; x < kSampleWidth; x += 2)
                m_canvas.fill(box.left() + x, box.bottom() - 2 - x * 5 % 8, box.left() + x + 2,
                              box.bottom(), m_ink);
        });
    }

    void explainCores()
    {
        if (!m_scales.ramp()) {
            add(tr("who runs"), twoTasks());
            explainCrowding(tr("zoomed out: height is load, colour is who ran most"));
        }
        explainViolations(false);
    }

    void explainTasks()
    {
        const bool hasDeadlines = anyRow([&](const Row &row) {
            return m_scene.capture.entities[row.entity()].deadline.has_value();
        });
        if (!m_scales.ramp())
            add(tr("running"), tick(m_ink));
        add(tr("ready"), [&](const QRectF &box) {
            m_canvas.fill(box, m_ink);
            m_canvas.fill(box.adjusted(1, 1, -1, -1), m_theme.canvas);
        });
        add(tr("blocked"), line(m_ink, 1));
        if (anyCell(LaneKind::WaitCalls, [](const Cell &call) { return call.rows == 1; }))
            add(tr("between jobs"), line(m_theme.tint(m_ink, kFaintWait + 0.1), 1));
        explainViolations(hasDeadlines);
        explainRareStates(hasDeadlines);
        addSymbol(tr("activation"), Symbol::Activation, m_theme.mutedText);
        if (hasDeadlines)
            add(tr("deadline"), tick(m_theme.mutedText), 1);
        explainCrowding(tr("zoomed out: height is load"));
    }

    void explainRareStates(bool hasDeadlines)
    {
        if (anyCell(LaneKind::Dormancy, [](const Cell &cell) { return cell.low == 0; }))
            add(text::dormancyLabel(false),
                [&](const QRectF &box) { paintSuspended(m_canvas, m_theme, box); });
        if (anyCell(LaneKind::Dormancy, [](const Cell &cell) { return cell.high != 0; }))
            add(text::dormancyLabel(true),
                [&](const QRectF &box) { paintDeleted(m_canvas, m_theme, box); });
        if (anyMarked(LaneKind::Jobs, Cell::Skipped))
            addSymbol(tr("skipped period"), Symbol::SkippedPeriod,
                      hasDeadlines ? m_theme.violation : m_theme.mutedText);
        if (anyMarked(LaneKind::Jobs, Cell::Merged))
            add(tr("merged jobs"), bracket(m_theme.doubt));
        if (anyMarked(LaneKind::Jobs, Cell::Inferred))
            add(tr("inferred job"), dashes(2));
        if (anyMarked(LaneKind::Jobs, Cell::OutsideLoop))
            add(tr("start-up"), bracket(m_theme.mutedText));
    }

    void explainObjects()
    {
        const auto objectOf = [&](const Row &row) -> const KernelObject & {
            return m_scene.capture.objects[row.object()];
        };
        if (anyRow([&](const Row &row) { return objectOf(row).isLock(); }))
            add(tr("holder"), twoTasks());
        if (anyRow([&](const Row &row) { return showsLevel(objectOf(row)); }))
            add(tr("level"), steps(m_ink));
        if (anyRow([&](const Row &row) {
                return showsLevel(objectOf(row)) && objectOf(row).capacity;
            }))
            add(tr("capacity"), dashes(3));
        const auto explain = [&](Cell::Mark mark, Symbol symbol, const QString &words,
                                 QColor colour) {
            if (anyMarked(LaneKind::ObjectEvents, mark))
                addSymbol(words, symbol, colour);
        };
        explain(Cell::TimedOut, Symbol::TimedOut, tr("timed out"), m_theme.text);
        explain(Cell::Failed, Symbol::Failed, tr("failed"), m_theme.text);
        explain(Cell::Supplied, Symbol::Supplied, tr("send, give"), m_ink);
        explain(Cell::Consumed, Symbol::Consumed, tr("receive, take"), m_ink);
        explain(Cell::Blocked, Symbol::Blocked, tr("has to wait"), m_ink);
        explain(Cell::OtherOperation, Symbol::OtherOperation, tr("other"), m_ink);
    }

    void explainChannels()
    {
        const auto has = [&](ChannelKind kind) {
            return anyRow([&](const Row &row) {
                const Channel *channel = row.channelIn(m_scene.capture);
                return channel && channel->kind == kind;
            });
        };
        QStringList instants;
        if (has(ChannelKind::Stimulus) || has(ChannelKind::Transport))
            instants << tr("packet");
        if (has(ChannelKind::Log))
            instants << tr("line of a log");
        if (has(ChannelKind::Mark))
            instants << tr("mark");
        if (has(ChannelKind::Samples))
            instants << tr("sample");
        QStringList levels;
        if (has(ChannelKind::Value))
            levels << tr("value");
        if (has(ChannelKind::Counter))
            levels << tr("a counter's rate");
        if (!instants.isEmpty())
            add(instants.join(tr(", ")), tick(m_ink), 2);
        if (!levels.isEmpty())
            add(levels.join(tr(", ")), steps(m_ink));
    }

    Canvas &m_canvas;
    const Scene &m_scene;
    const Theme &m_theme;
    const CounterScales &m_scales;
    const Row &m_heading;
    QRectF m_free;
    QColor m_ink;
    RowRefs m_rows; ///< The section's lanes that are in view.
};

} // namespace

void paintLegend(Canvas &canvas, const Scene &scene, const CounterScales &scales,
                 const Row &heading)
{
    Legend(canvas, scene, scales, heading).paint();
}

} // namespace cpt
