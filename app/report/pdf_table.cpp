#include "app/report/pdf_strip.h"
#include "widgets/theme.h"

#include <QFontMetricsF>

#include <numeric>

namespace cpt::pdf {
namespace {

constexpr int kUsualSize = 10;
constexpr int kSmallestSize = 8;
constexpr double kPadding = 4;
constexpr double kRowPadding = 2.5;
constexpr double kWidestUnbroken = 170;
constexpr double kMostExtraRoom = 26;

/// Holds some of a table's columns, and their widths.
struct ColumnGroup {
    struct Column {
        std::size_t index = 0;
        double width = 0;
        double wanted = 0; ///< The width at which no cell wraps.
    };

    std::vector<Column> columns;
    int fontSize = kUsualSize;

    double total(double Column::*which = &Column::width) const
    {
        return std::accumulate(columns.begin(), columns.end(), 0.0,
                               [&](double sum, const Column &each) { return sum + each.*which; });
    }
};

/// Returns all columns, as narrow as they can be. Titles and long texts wrap, and figures do not.
ColumnGroup measure(const doc::Table &table, int fontSize)
{
    const QFontMetricsF plain(fontOf(fontSize));
    const QFontMetricsF bold(fontOf(fontSize, doc::Style::Strong));
    ColumnGroup group{.fontSize = fontSize};
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        double widest = 0;
        for (const QString &word : table.columns[index].title.split(u' '))
            widest = std::max(widest, plain.horizontalAdvance(word));
        for (const doc::Table::Row &row : table.rows) {
            const auto &[words, style] = row[index];
            const bool isBold = style == doc::Style::Strong || style == doc::Style::Violation;
            widest = std::max(widest, (isBold ? bold : plain).horizontalAdvance(words));
        }
        constexpr double around = 2 * kPadding + 1;
        group.columns.push_back(
            {index, std::min(widest, kWidestUnbroken) + around, widest + around});
    }
    return group;
}

std::vector<ColumnGroup> split(const ColumnGroup &whole, double width)
{
    std::vector<ColumnGroup> groups;
    for (auto column = whole.columns.begin() + 1; column != whole.columns.end(); ++column) {
        if (groups.empty() || groups.back().total() + column->width > width)
            groups.push_back({{whole.columns.front()}, whole.fontSize});
        groups.back().columns.push_back(*column);
    }
    return groups;
}

std::vector<ColumnGroup> fit(const doc::Table &table, double width)
{
    for (int size = kUsualSize; size >= kSmallestSize; --size) {
        if (const ColumnGroup whole = measure(table, size); whole.total() <= width)
            return {whole};
    }
    // The table is split into as few groups as possible, which are then made as even as possible.
    const ColumnGroup whole = measure(table, kSmallestSize + 1);
    const std::size_t fewest = split(whole, width).size();
    constexpr double step = 8;
    while (width > step && split(whole, width - step).size() == fewest)
        width -= step;
    return split(whole, width);
}

/// Spare room goes to the texts that wrap, and then between the columns.
void widen(ColumnGroup &group, double width)
{
    const double lacking = group.total(&ColumnGroup::Column::wanted) - group.total();
    const double granted = lacking > 0 ? std::min((width - group.total()) / lacking, 1.0) : 0;
    for (ColumnGroup::Column &column : group.columns)
        column.width += granted * (column.wanted - column.width);
    const double extra = (width - group.total()) / static_cast<double>(group.columns.size());
    for (ColumnGroup::Column &column : group.columns)
        column.width += std::min(extra, kMostExtraRoom);
}

enum class RowKind : std::uint8_t { Header, Plain, Shaded };

Strip stripOf(const doc::Table &table, const doc::Table::Row &row,
              const std::shared_ptr<const ColumnGroup> &group, RowKind kind)
{
    // Cells are laid out again for painting, since the layouts of a long table would fill memory.
    const auto textOf = [&table, row, group](const ColumnGroup::Column &column) {
        const auto &[words, style] = row[column.index];
        return Text(words, fontOf(group->fontSize, style), colourOf(style),
                    column.width - 2 * kPadding,
                    table.columns[column.index].holdsText ? Qt::AlignLeft : Qt::AlignRight);
    };
    double height = 0;
    for (const ColumnGroup::Column &column : group->columns)
        height = std::max(height, textOf(column).height() + 2 * kRowPadding);

    return {height, [=](QPainter &painter) {
                const Theme theme = Theme::light();
                if (kind == RowKind::Shaded)
                    painter.fillRect(QRectF(0, 0, group->total(), height), theme.panel);
                if (kind == RowKind::Header)
                    painter.fillRect(QRectF(0, height - 1, group->total(), 1), theme.border);
                double left = kPadding;
                for (const ColumnGroup::Column &column : group->columns) {
                    const Text text = textOf(column);
                    const double low = height - kRowPadding - text.height();
                    text.paint(painter, {left, kind == RowKind::Header ? low : kRowPadding});
                    left += column.width;
                }
            }};
}

} // namespace

Strips stripsOf(const doc::Table &table, double width)
{
    doc::Table::Row titles;
    for (const doc::Table::Column &column : table.columns)
        titles.push_back({column.title, doc::Style::Note});

    Strips strips;
    for (ColumnGroup &fitted : fit(table, width)) {
        widen(fitted, width);
        const auto group = std::make_shared<const ColumnGroup>(std::move(fitted));
        if (!strips.empty())
            strips.push_back({.height = 12});
        std::shared_ptr<const Strip> header;
        if (table.hasHeader()) {
            header = std::make_shared<const Strip>(stripOf(table, titles, group, RowKind::Header));
            strips.emplace_back(*header).staysWithNext = true;
        }
        // A short table stays whole, and a long one never leaves only a few rows on a page.
        constexpr std::size_t fewestTogether = 4;
        const std::size_t count = table.rows.size();
        for (std::size_t index = 0; index < count; ++index) {
            Strip &strip =
                strips.emplace_back(stripOf(table, table.rows[index], group,
                                            index % 2 == 1 ? RowKind::Shaded : RowKind::Plain));
            strip.header = header;
            strip.staysWithNext = index + 1 < count
                && (index + 1 < fewestTogether || index + fewestTogether >= count);
        }
    }
    return strips;
}

} // namespace cpt::pdf
