#pragma once

#include "widgets/selection.h"
#include "widgets/timeline/scene.h"

#include <QAbstractScrollArea>

namespace cpt {

class LaneEditor;

/// Shows the scene, and tracks what is in view. The view draws the latest frame at once and asks
/// for the next in the background. TimelineInput handles its mouse events.
class TimelineView : public QAbstractScrollArea {
    Q_OBJECT

public:
    TimelineView(Queries &queries, Selection &selection, QWidget *parent = nullptr);

    Scene scene() const;
    const Row *rowAt(double y) const;

    const ViewSettings &settings() const { return m_settings; }
    void setSettings(ViewSettings settings);
    void toggleFold(const Row &row);
    int headerWidth() const { return m_settings.headerWidth; }
    void setHeaderWidth(int width);

    LaneEditor &lanes() { return *m_lanes; }
    /// Sets the row that the lane keys act on, and whose slices are stepped through.
    void setCurrentRow(const Row &row);
    void scrollTo(const Row &row);
    void setHeaderPointer(const HeaderPointer &pointer);

    /// Returns the widest range that can be in view.
    TimeRange wholeRange() const { return m_bounds; }
    TimeRange visibleRange() const { return m_visible; }
    void setVisibleRange(TimeRange range);

    /// Zooms about `x`, or else about the pointer if it is over the lanes, or else the middle.
    void zoom(double factor, std::optional<double> x = std::nullopt);
    void pan(double pixels);
    void fitAll();
    void fitSelection();

    /// Selects what lies at `position`, and remembers its lane for stepping. Then calls `next`.
    void selectAt(QPointF position, const std::function<void()> &next = {});
    void selectNext(Direction direction);
    /// Goes to the next missed deadline or broken budget.
    void selectNextMiss(Direction direction);

    /// Shows what lies at `position`, which is unset when the pointer leaves.
    void hoverAt(std::optional<QPointF> position);

    /// Shows a range that is still being dragged out.
    void previewRange(std::optional<TimeRange> range);

    /// Returns the areas that others paint over the ruler, so that its labels can avoid them.
    using TagSource = std::function<RulerTags(const Scene &)>;
    void setTagSource(TagSource source) { m_tagSource = std::move(source); }
    RulerTags rulerTags() const;

signals:
    void visibleRangeChanged();
    void settingsChanged();
    /// The scene already has the new capture. settingsChanged() follows this signal.
    void captureChanged(const cpt::CaptureChange &change);
    void plotMoved(int left, int width);
    void frameArrived();
    void message(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    enum Topic { Frames, Hovering, Selecting };

    void followCapture(const CaptureChange &change);
    template <typename Done>
    void inspectAt(Topic topic, const Row &row, double x, const Done &done);
    void showViolation(Inspection job, std::optional<TimeRange> window);
    void reveal();
    std::optional<TimeRange> shadedRange() const;
    void layOut();
    void refresh();
    void redraw();

    Queries &m_queries;
    Selection &m_selection;
    std::shared_ptr<const Capture> m_capture;
    Theme m_theme;
    ViewSettings m_settings;
    Rows m_rows;
    TimeRange m_bounds;
    TimeRange m_visible;
    LaneEditor *m_lanes;
    std::optional<RowKey> m_currentRow;
    HeaderPointer m_headerPointer;

    Frame m_frame;
    LabelCache m_labels;
    QImage m_image;
    bool m_imageIsStale = true;
    RulerTags m_imageTags; ///< The tags that the ruler's labels in m_image avoid.
    TagSource m_tagSource;

    std::optional<Lane> m_steppingLane;
    /// This is the start of the overloaded window last stepped to. Moving the view clears it.
    std::optional<Time> m_steppedWindow;
    std::optional<QPointF> m_pointer;
    Inspection m_hovered;
    std::optional<TimeRange> m_preview;

    /// These event filters must go before the other members, since ~QWidget() still sends events.
    std::unique_ptr<QObject> m_timelineInput;
    std::unique_ptr<QObject> m_headerInput;
};

} // namespace cpt
