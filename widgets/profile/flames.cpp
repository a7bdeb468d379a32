#include "widgets/profile/flames.h"

#include "model/core/cpp_name.h"
#include "model/text/numbers.h"
#include "model/text/profile_words.h"

#include <QPainter>

namespace cpt {
namespace {

constexpr double kLabelMargin = 5;
constexpr double kNarrowestLabel = 24;

QColor fillOf(const Profile &profile, const Profile::Node &node, const Catalog &catalog,
              const Theme &theme)
{
    const QColor hue = node.thread == EntityId::None
        ? theme.occupancy
        : theme.colourOf(catalog.entities[node.thread]);
    const Profile::Function &function = profile.functions[node.function];
    if (function.isThread)
        return node.thread == EntityId::None ? theme.tint(hue, 0.6) : hue;
    // Neighbours differ a little, and a function looks the same wherever it is called.
    const auto shade = static_cast<double>(StringHash()(function.name) % 5);
    // Hues stand for tasks, so the kernel has none.
    return function.isKernel ? theme.tint(theme.text, 0.68 + 0.035 * shade)
                             : theme.tint(hue, 0.3 + 0.07 * shade);
}

/// In a narrow box, a function's own name says more than its scopes.
QString fitted(const QString &name, const QFontMetricsF &metrics, double width)
{
    QString shown = name;
    const std::string bytes = name.toStdString();
    for (const NamePart &part : partsOfCppName(bytes)) {
        if (part.kind == NamePart::Scope && metrics.horizontalAdvance(shown) > width)
            shown = QString::fromUtf8(part.text.data() + part.text.size());
    }
    return metrics.elidedText(shown, Qt::ElideRight, width);
}

} // namespace

Flames::Flames(const Profile &profile, std::size_t zoomed, double width, double rowHeight,
               int mostRows)
{
    if (profile.nodes[zoomed].total == 0)
        return;
    std::vector<std::size_t> chain{zoomed};
    while (chain.back() != 0)
        chain.push_back(profile.nodes[chain.back()].parent);
    m_callers = chain.size() - 1;
    for (; !chain.empty(); chain.pop_back())
        m_boxes.push_back(
            {chain.back(), {0, rowHeight * static_cast<double>(m_boxes.size()), width, rowHeight}});

    const double scale = width / static_cast<double>(profile.nodes[zoomed].total);
    for (std::size_t index = m_callers; index < m_boxes.size(); ++index) {
        const Box parent = m_boxes[index];
        m_height = parent.rect.bottom();
        QRectF rect(parent.rect.bottomLeft(), QSizeF(0, rowHeight));
        for (const std::size_t child : profile.nodes[parent.node].children) {
            rect = {rect.right(), rect.top(),
                    scale * static_cast<double>(profile.nodes[child].total), rowHeight};
            if (rect.width() < 1 || rect.top() >= rowHeight * mostRows)
                break;
            m_boxes.push_back({child, rect});
        }
    }
}

const Flames::Box *Flames::boxAt(QPointF position) const
{
    const auto found =
        std::ranges::find_if(m_boxes, [&](const Box &box) { return box.rect.contains(position); });
    return found == m_boxes.end() ? nullptr : &*found;
}

const Flames::Box *Flames::boxOf(std::size_t node) const
{
    const auto found = std::ranges::find(m_boxes, node, &Box::node);
    return found == m_boxes.end() ? nullptr : &*found;
}

void Flames::paint(QPainter &painter, const Profile &profile, const Catalog &catalog,
                   const Theme &theme, std::optional<std::size_t> marked) const
{
    const QFontMetricsF metrics(painter.font());
    for (std::size_t index = 0; index < m_boxes.size(); ++index) {
        const auto &[id, rect] = m_boxes[index];
        if (painter.hasClipping() && !painter.clipBoundingRect().intersects(rect))
            continue;
        const Profile::Node &node = profile.nodes[id];
        QColor fill =
            node.function == marked ? theme.accent : fillOf(profile, node, catalog, theme);
        fill = index < m_callers ? theme.tint(fill, 0.45) : fill;
        painter.fillRect(rect.adjusted(0, 0, rect.width() > 3 ? -1 : 0, -1), fill);

        const QRectF room = rect.adjusted(kLabelMargin, 0, -kLabelMargin, -1);
        if (room.width() < kNarrowestLabel)
            continue;
        const QString name = text::nodeName(profile, id);
        const QString share =
            text::percent(static_cast<double>(node.total) / static_cast<double>(profile.total()));
        painter.setPen(Theme::inkOn(fill));
        painter.drawText(room, Qt::AlignVCenter, fitted(name, metrics, room.width()));
        if (metrics.horizontalAdvance(name + share) + 3 * kLabelMargin < room.width())
            painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, share);
    }
}

} // namespace cpt
