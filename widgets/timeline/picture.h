#pragma once

#include "widgets/timeline/scene.h"

#include <QRegion>

namespace cpt {

/// Draws a picture of the timeline without a window.
class TimelinePicture {
public:
    struct Options {
        TimeRange range = TimeRange::all();
        int width = 1600;
        std::optional<int> height; ///< By default all lanes fit, up to kTallest.
        std::optional<ViewSettings> settings;
        EntityId highlighted = EntityId::None;
        Theme theme = Theme::light();
        std::optional<std::set<Lane>> lanes; ///< If set, all other lanes are left out.
        std::shared_ptr<const Trail> trail;
    };

    TimelinePicture(ConfiguredStore &store, const Statistics &statistics, const Options &options);

    QImage toImage(double scale = 1) const;
    QByteArray toPng(double scale = 1) const;
    QByteArray toSvg() const;
    void paint(QPaintDevice &device) const;

    QSize size() const { return m_size; }
    const Viewport &viewport() const { return m_viewport; }

    /// Returns the region of the lanes, without the ruler and the headings.
    QRegion lanesRegion() const;

    /// Returns how many lanes did not fit.
    std::size_t lanesLeftOut() const;

    static constexpr int kTallest = 4000;

private:
    Scene scene() const;

    const Capture &m_capture;
    const Statistics &m_statistics;
    Theme m_theme;
    ViewSettings m_settings;
    Rows m_rows;
    QSize m_size;
    Viewport m_viewport;
    EntityId m_highlighted;
    std::shared_ptr<const Trail> m_trail;
    Frame m_frame;
};

} // namespace cpt
