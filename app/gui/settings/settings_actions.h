#pragma once

#include "app/gui/settings/live_config.h"

#include <QPointer>

class QAction;
class QLabel;
class QMenu;
class QToolBar;

namespace cpt {

class Banner;
class SettingsDialog;
class Workbench;

/// The Settings menu. It keeps the workbench in step with the config, and says what became of each
/// change.
class SettingsActions : public QObject {
    Q_OBJECT

public:
    SettingsActions(QMenu &menu, QToolBar &tools, Banner &banner, QWidget &window);

    /// Null while no capture is open. `request` is what opened it.
    void setWorkbench(Workbench *workbench, const OpenRequest &request = {});

    /// What opens the capture again, with its settings whether saved or not.
    const OpenRequest &request() const { return m_config->request(); }

    SettingsDialog *openDialog();

    /// For the status bar: it names the config that is in force.
    QWidget *configLabel() const;

signals:
    /// The settings now need another import.
    void reloadWanted();

private:
    void nameConfig();
    void editSelectedTask();
    void saveAs();
    void apply(const Config &before, LiveConfig::Cause cause);
    void showFailure(const QString &message);
    void offerToSave(const QString &why);

    Banner &m_banner;
    QWidget &m_window;
    QLabel *m_label;
    Workbench *m_workbench = nullptr;
    std::unique_ptr<LiveConfig> m_config;
    QPointer<SettingsDialog> m_dialog;
    QList<QAction *> m_actions;
    QString m_shown; ///< what the banner last said for this
};

} // namespace cpt
