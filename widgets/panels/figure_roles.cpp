#include "widgets/panels/figure_roles.h"

#include "widgets/text/numbers.h"
#include "widgets/text/vocabulary.h"
#include "widgets/theme.h"

#include <QGuiApplication>
#include <QPalette>

namespace cpt {
namespace {

QVariant colourOf(const Figure &figure, const Column &column)
{
    const Theme theme = Theme::matching(QGuiApplication::palette());
    if (!figure.known())
        return theme.mutedText;
    if (figure.quality != Quality::Exact)
        return theme.doubt;
    if (column.key == "misses" && figure.value != Figure::Value(std::int64_t{0}))
        return theme.violation;
    return {};
}

/// Tooltips guess whether their text is rich, so it always is, and is escaped.
QString asToolTip(const QString &plain)
{
    return plain.isEmpty() ? plain : QStringLiteral("<p>%1</p>").arg(plain.toHtmlEscaped());
}

} // namespace

QVariant figureData(const Figure &figure, const Column &column, TimeBase base, int role)
{
    switch (role) {
    case Qt::DisplayRole:
        return text::figure(figure, column, base);
    case Qt::ForegroundRole:
        return colourOf(figure, column);
    case Qt::ToolTipRole:
        if (column.unit == Unit::Nanoseconds && figure.known())
            return asToolTip(
                text::exactDuration(Duration(std::get<std::int64_t>(figure.value)), base));
        if (column.key == "text")
            return asToolTip(text::figure(figure, column, base));
        return asToolTip(figure.quality == Quality::Exact ? QString() : text::qualityLegend());
    default:
        return {};
    }
}

QVariant headingData(const Column &column, int role)
{
    if (role == Qt::DisplayRole)
        return text::heading(column).title;
    return role == Qt::ToolTipRole ? asToolTip(text::heading(column).explanation) : QVariant();
}

} // namespace cpt
