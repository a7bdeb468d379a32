#pragma once

#include "app/look/scheme.h"

#include <QObject>

class QApplication;
class QMenu;
class QPalette;

namespace cpt {

/// Returns Light or Dark, from the desktop's preference, or else from GTK_THEME and the palette.
Scheme systemScheme(Scheme desktop, const QString &gtkTheme, const QPalette &platform);

/// Sets the application's palette and style sheet. Every widget follows a change at once.
class Look : public QObject {
    Q_OBJECT

public:
    /// Returns the only instance. The first call makes it, with the last chosen scheme.
    static Look &instance();

    /// Sets the scheme without saving it in the preferences.
    void setScheme(Scheme scheme);

    /// `scheme` is System if the desktop has no preference.
    void setDesktopPreference(Scheme scheme);

    /// Adds a submenu whose choice is remembered.
    void addMenuTo(QMenu &menu);

private:
    explicit Look(QApplication &application);

    void apply();

    QApplication &m_application;
    Scheme m_platform; ///< The platform's scheme, read before its palette is replaced.
    Scheme m_desktop = Scheme::System;
    Scheme m_chosen = Scheme::System;
    Scheme m_shown = Scheme::System;
};

} // namespace cpt
