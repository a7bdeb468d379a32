#include "widgets/icons.h"

#include "widgets/theme.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace cpt {
namespace {

// The icon files use these two colours, which are replaced by the theme's.
constexpr const char *kInk = "#6b7686";
constexpr const char *kAlarm = "#d92d2d";

class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QByteArray drawing) : m_drawing(std::move(drawing)) {}

    QIconEngine *clone() const override { return new ThemedIcon(m_drawing); }

    void paint(QPainter *painter, const QRect &area, QIcon::Mode mode, QIcon::State) override
    {
        const Theme theme = Theme::matching(QGuiApplication::palette());
        const auto shade = [&](QColor colour) {
            return (mode == QIcon::Disabled ? theme.tint(theme.mutedText, 0.4) : colour)
                .name()
                .toLatin1();
        };
        QSvgRenderer(QByteArray(m_drawing)
                         .replace(kInk, shade(theme.mutedText))
                         .replace(kAlarm, shade(theme.violation)))
            .render(painter, area);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    QByteArray m_drawing;
};

} // namespace

QIcon themedIcon(const char *name)
{
    QFile file(QStringLiteral(":/icons/%1.svg").arg(QLatin1String(name)));
    return file.open(QIODevice::ReadOnly) ? QIcon(new ThemedIcon(file.readAll())) : QIcon();
}

} // namespace cpt
