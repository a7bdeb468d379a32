#include "widgets/panels/value_roles.h"

#include "model/text/numbers.h"
#include "model/text/vocabulary.h"
#include "widgets/panels/labels.h"
#include "widgets/theme.h"

#include <QGuiApplication>
#include <QPalette>

namespace cpt {
namespace {

QVariant colourOf(const TableValue &figure)
{
    const Theme theme = Theme::matching(QGuiApplication::palette());
    if (!figure.known())
        return theme.mutedText;
    if (figure.violation)
        return theme.violation;
    if (figure.quality != Quality::Exact)
        return theme.doubt;
    if (figure.link)
        return theme.accent;
    return {};
}

/// SQL gives bare numbers, but a column's name can tell that they are times.
QString verbatimToolTip(const TableValue &figure, const Column &column, TimeScale scale)
{
    constexpr std::size_t mostBytes = 4096;
    if (const auto *words = std::get_if<std::string>(&figure.value))
        return asToolTip(text::from(std::string_view(*words).substr(0, mostBytes)));
    const auto *ns = std::get_if<std::int64_t>(&figure.value);
    const bool isTime = ns && column.key.ends_with("_ns") && *ns > -kTimeLimitNs;
    return isTime ? asToolTip(text::exactDuration(Duration(*ns), scale)) : QString();
}

} // namespace

QVariant figureData(const TableValue &figure, const Column &column, TimeScale scale, int role)
{
    switch (role) {
    case Qt::DisplayRole:
        return text::tableValue(figure, column, scale);
    case Qt::ForegroundRole:
        return colourOf(figure);
    case kLinkRole:
        return figure.link.has_value();
    case Qt::ToolTipRole:
        if (column.verbatim || !figure.shortText.empty())
            return verbatimToolTip(figure, column, scale);
        if (const auto *ns = std::get_if<std::int64_t>(&figure.value);
            ns && figure.unit.value_or(column.unit) == Unit::Nanoseconds)
            return asToolTip(text::exactDuration(Duration(*ns), scale));
        if (const auto *name = std::get_if<std::string>(&figure.value);
            name && (column.key == "parameter" || column.key == "metric"))
            return asToolTip(text::metricHeading(*name).explanation);
        if (column.key == "text")
            return asToolTip(text::tableValue(figure, column, scale));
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
