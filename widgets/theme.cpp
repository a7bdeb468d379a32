#include "widgets/theme.h"

#include "widgets/entity_colours.h"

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

Theme Theme::in(const Catalog &capture) const
{
    Theme theme = *this;
    theme.hues = std::make_shared<EntityColours>(capture);
    return theme;
}

QColor Theme::colourOf(const Entity &entity) const
{
    if (entity.kind == EntityKind::Idle)
        return tint(occupancy, 0.45);
    return legibleOn(canvas, hues ? hues->of(entity) : colourOfName(entity.name));
}

QColor Theme::colourOfName(std::string_view name)
{
    return EntityColours::ofName(name);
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
