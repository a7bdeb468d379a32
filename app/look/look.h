#pragma once

#include "app/look/scheme.h"

#include <QObject>

class QApplication;
class QMenu;
class QPalette;

namespace cpt {

/// Light or dark, by the first that tells: the desktop's preference, GTK_THEME, the palette.
Scheme systemScheme(Scheme desktop, const QString &gtkTheme, const QPalette &platform);

/// The application's palette and style sheet. Every widget follows a change at once.
class Look : public QObject {
    Q_OBJECT

public:
    /// Returns the application's one. The first call makes it, as the user last chose.
    static Look &instance();

    /// For this run only.
    void setScheme(Scheme scheme);

    /// System if the desktop has no preference.
    void setDesktopPreference(Scheme scheme);

    /// Adds a submenu whose choice is remembered.
    void addMenuTo(QMenu &menu);

private:
    explicit Look(QApplication &application);

    void apply();

    QApplication &m_application;
    Scheme m_platform; ///< taken before the platform's palette is replaced
    Scheme m_desktop = Scheme::System;
    Scheme m_chosen = Scheme::System;
    Scheme m_shown = Scheme::System;
};

} // namespace cpt
