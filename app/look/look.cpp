#include "app/look/look.h"

#include "app/gui/preferences.h"
#include "widgets/panels/labels.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QFile>
#include <QMenu>
#include <QPalette>
#include <QPointer>

namespace cpt {
namespace {

constexpr QLatin1String kThemeKey("theme");
constexpr std::array kSchemeNames{QLatin1String("system"), QLatin1String("light"),
                                  QLatin1String("dark")};

QPalette paletteOf(const Theme &theme)
{
    QPalette palette(theme.panel, theme.panel);
    palette.setColor(QPalette::Base, theme.canvas);
    palette.setColor(QPalette::AlternateBase, theme.tint(theme.panel, 0.8));
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, Theme::inkOn(theme.accent));
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::PlaceholderText, theme.tint(theme.mutedText, 0.8));
    palette.setColor(QPalette::ToolTipBase, theme.canvas);
    palette.setColor(QPalette::ToolTipText, theme.text);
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
        .replace(QLatin1String("@focused"), theme.tint(theme.accent, 0.2).name())
        .replace(QLatin1String("@violation"), theme.violation.name())
        .replace(QLatin1String("@violated"), theme.tint(theme.violation, 0.08).name())
        .replace(QLatin1String("@doubtful"), theme.tint(theme.doubt, 0.2).name());
}

/// Sets a widget's tone and a label's links again, since their colours are fixed when they are set.
void recolour(QWidget &widget)
{
    restoreTone(widget);
    if (auto *label = qobject_cast<QLabel *>(&widget);
        label && label->textFormat() == Qt::RichText) {
        const QString markup = label->text();
        label->clear();
        label->setText(markup);
    }
}

} // namespace

Scheme systemScheme(Scheme desktop, const QString &gtkTheme, const QPalette &platform)
{
    if (desktop != Scheme::System)
        return desktop;
    const bool dark = gtkTheme.contains(QLatin1String("dark"), Qt::CaseInsensitive)
        || platform.window().color().lightness() < platform.windowText().color().lightness();
    return dark ? Scheme::Dark : Scheme::Light;
}

Look::Look(QApplication &application)
    : QObject(&application),
      m_application(application),
      m_platform(
          systemScheme(Scheme::System, qEnvironmentVariable("GTK_THEME"), QApplication::palette()))
{
    const QString remembered = preferences().value(kThemeKey).toString();
    for (const Scheme scheme : {Scheme::Light, Scheme::Dark})
        m_chosen = remembered == kSchemeNames[indexOf(scheme)] ? scheme : m_chosen;
    QApplication::setStyle(QStringLiteral("Fusion"));
    apply();
}

Look &Look::instance()
{
    static QPointer<Look> look; // The application owns the instance.
    if (!look)
        look = new Look(*qApp);
    return *look;
}

void Look::setScheme(Scheme scheme)
{
    m_chosen = scheme;
    apply();
}

void Look::setDesktopPreference(Scheme scheme)
{
    m_desktop = scheme;
    apply();
}

void Look::addMenuTo(QMenu &menu)
{
    QMenu *themes = menu.addMenu(tr("The&me"));
    auto *choices = new QActionGroup(themes);
    const std::array titles{tr("&System"), tr("&Light"), tr("&Dark")};
    for (const Scheme scheme : {Scheme::System, Scheme::Light, Scheme::Dark}) {
        QAction *choice = themes->addAction(titles[indexOf(scheme)], this, [this, scheme] {
            preferences().setValue(kThemeKey, QString(kSchemeNames[indexOf(scheme)]));
            setScheme(scheme);
        });
        choices->addAction(choice)->setCheckable(true);
    }
    connect(themes, &QMenu::aboutToShow, this, [this, choices] {
        choices->actions().at(static_cast<int>(m_chosen))->setChecked(true);
    });
}

void Look::apply()
{
    const Scheme system = m_desktop == Scheme::System ? m_platform : m_desktop;
    const Scheme scheme = m_chosen == Scheme::System ? system : m_chosen;
    if (std::exchange(m_shown, scheme) == scheme)
        return;
    const Theme theme = scheme == Scheme::Dark ? Theme::dark() : Theme::light();

    // The style sheet is removed first, since under it widgets would keep their old palette.
    m_application.setStyleSheet({});
    QApplication::setPalette(paletteOf(theme));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::ApplicationPaletteChange);
    for (QWidget *widget : QApplication::allWidgets())
        recolour(*widget);
    m_application.setStyleSheet(styleSheetOf(theme));
}

} // namespace cpt
