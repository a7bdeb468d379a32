#include "widgets/theme.h"

#include <QPalette>

namespace cpt {

Theme Theme::light()
{
    return {.canvas = 0xFFFFFF,
            .panel = 0xF5F6F8,
            .grid = 0xECEEF1,
            .border = 0xD6DAE0,
            .text = 0x1F2630,
            .mutedText = 0x66707E,
            .occupancy = 0x74839A,
            .accent = 0x2F6FDE,
            .violation = 0xD92D2D,
            .doubt = 0xC98200};
}

Theme Theme::dark()
{
    return {.canvas = 0x191C21,
            .panel = 0x22262D,
            .grid = 0x272B33,
            .border = 0x3A404A,
            .text = 0xE3E7ED,
            .mutedText = 0x98A2B0,
            .occupancy = 0x8493A8,
            .accent = 0x6AA1FF,
            .violation = 0xFF5F5F,
            .doubt = 0xF0B03C};
}

Theme Theme::matching(const QPalette &palette)
{
    return palette.window().color().lightness() < 128 ? dark() : light();
}

QColor Theme::colourOf(const Entity &entity) const
{
    return entity.kind == EntityKind::Idle ? tint(occupancy, 0.45) : colourOfName(entity.name);
}

QColor Theme::colourOfName(std::string_view name)
{
    constexpr std::array<QRgb, 12> hues{0x3F76B5, 0x2A9D8F, 0x8E6BBF, 0x6BA84F, 0x4DB0D6, 0xB865A8,
                                        0x5A5FC0, 0x9BA63C, 0x2F7F62, 0xD38BB6, 0x9A7B5F, 0x6FBFA3};
    std::uint32_t hash = 2166136261U; // FNV-1a: std::hash may differ between builds
    for (const char letter : name)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    hash = (hash ^ (hash >> 16U)) * 0x165667B1U; // its low bits alone are poorly mixed
    hash ^= hash >> 15U;

    // Names that share a hue usually still differ in shade.
    constexpr std::array<int, 3> shades{100, 86, 72};
    return QColor(hues[hash % hues.size()]).lighter(shades[hash / hues.size() % shades.size()]);
}

QColor Theme::tint(QColor colour, double strength) const
{
    const auto mix = [&](int base, int full) { return qRound(base + (full - base) * strength); };
    return {mix(canvas.red(), colour.red()), mix(canvas.green(), colour.green()),
            mix(canvas.blue(), colour.blue())};
}

QColor Theme::inkOn(QColor background)
{
    return qGray(background.rgb()) > 150 ? QColor(0x10141A) : QColor(Qt::white);
}

QFont scaledFont(QFont font, double scale, QFont::Weight weight)
{
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * scale));
    else
        font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

} // namespace cpt
