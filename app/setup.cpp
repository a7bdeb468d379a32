#include "app/setup.h"

#include "widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QPalette>
#include <QTranslator>

// Resources in a static library must be asked for, and from outside any namespace.
static void loadResources()
{
    Q_INIT_RESOURCE(agent);
    Q_INIT_RESOURCE(resources);
    Q_INIT_RESOURCE(translations);
}

namespace cpt {
namespace {

void installCatalogue(const QLocale &locale)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, QStringLiteral("counterpoint"), QStringLiteral("_"),
                         QStringLiteral(":/translations")))
        QCoreApplication::installTranslator(translator);
}

QPalette paletteOf(const Theme &theme)
{
    QPalette palette(theme.panel, theme.panel);
    palette.setColor(QPalette::Base, theme.canvas);
    palette.setColor(QPalette::AlternateBase, theme.tint(theme.panel, 0.8));
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, Theme::inkOn(theme.accent));
    palette.setColor(QPalette::Link, theme.accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.tint(theme.mutedText, 0.6));
    }
    return palette;
}

QString styleSheetOf(const Theme &theme)
{
    QFile sheet(QStringLiteral(":/style.qss"));
    sheet.open(QIODevice::ReadOnly);
    return QString::fromUtf8(sheet.readAll())
        .replace(QLatin1String("@canvas"), theme.canvas.name())
        .replace(QLatin1String("@panel"), theme.panel.name())
        .replace(QLatin1String("@border"), theme.border.name())
        .replace(QLatin1String("@text"), theme.text.name())
        .replace(QLatin1String("@muted"), theme.mutedText.name())
        .replace(QLatin1String("@accent"), theme.accent.name())
        .replace(QLatin1String("@doubtful"), theme.tint(theme.doubt, 0.2).name());
}

} // namespace

void setUpApplication()
{
    loadResources();
    QCoreApplication::setApplicationName(QStringLiteral("counterpoint"));
    QCoreApplication::setApplicationVersion(QStringLiteral(CPT_VERSION));
    installCatalogue(QLocale(QLocale::English)); // the source text has no plural forms
    installCatalogue(QLocale());
}

void setUpLook(QApplication &application)
{
    const Theme theme = Theme::matching(QApplication::palette());
    QApplication::setApplicationDisplayName(QStringLiteral("Counterpoint"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/counterpoint.svg")));
    QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setPalette(paletteOf(theme));
    application.setStyleSheet(styleSheetOf(theme));
}

} // namespace cpt
