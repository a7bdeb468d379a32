#pragma once

#include <QColor>

namespace cpt {

/// Computes Theme::tint() of one colour in a few instructions, to within one level per channel.
class Tints {
public:
    Tints(QRgb canvas, QRgb colour) : m_canvas(widened(canvas)), m_colour(widened(colour)) {}

    /// `strength` is from 0 to 1.
    QRgb at(double strength) const
    {
        const auto share = static_cast<std::uint64_t>(qRound(strength * 256));
        const std::uint64_t mix = m_canvas * (256 - share) + m_colour * share + widened(0x808080);
        return static_cast<QRgb>(0xFF000000 | (mix >> 8 & 0xFF00FF) | (mix >> 32 & 0xFF00));
    }

private:
    /// Gives red, green and blue 16 bits each, so that one product scales all three.
    static constexpr std::uint64_t widened(QRgb colour)
    {
        return (colour & 0xFF00FF) | std::uint64_t{colour & 0xFF00} << 24;
    }

    std::uint64_t m_canvas;
    std::uint64_t m_colour;
};

} // namespace cpt
