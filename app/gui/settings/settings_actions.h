#pragma once

#include "app/gui/settings/live_config.h"
#include "app/gui/workbench_actions.h"

class QLabel;

namespace cpt {

class Banner;
class SettingsDialog;

/// Provides the Settings menu. It keeps the workbench in step with the config, and reports the
/// outcome of each change.
class SettingsActions : public WorkbenchActions {
    Q_OBJECT

public:
    SettingsActions(QMenu &menu, Banner &banner, Runner &runner, QWidget &window);

    /// Follows the config of the workbench's capture, which `request` has just opened or reloaded.
    void follow(const OpenRequest &request);

    const Config &config() const { return m_config->config(); }

    /// Returns the request that reopens the capture with its settings, whether saved or not.
    const OpenRequest &request() const { return m_config->request(); }

    SettingsDialog *openDialog();

    /// Returns the status bar's label, which names the config in use.
    QWidget *configLabel() const;

signals:
    /// The settings now need another import.
    void reloadWanted();

private:
    void attach() override;
    void nameConfig();
    void editSelectedTask();
    void addChain(const ChainRule &rule);
    void saveAs();
    void apply(const Config &before, LiveConfig::Cause cause);
    void showFailure(const QString &message);
    void offerToSave(const QString &why);

    Banner &m_banner;
    Runner &m_runner;
    QWidget &m_window;
    QLabel *m_label;
    std::unique_ptr<LiveConfig> m_config;
    QPointer<SettingsDialog> m_dialog;
    QString m_shown; ///< The text that this object last put in the banner.
};

} // namespace cpt
