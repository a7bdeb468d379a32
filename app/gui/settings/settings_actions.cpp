#include "app/gui/settings/settings_actions.h"

#include "app/gui/banner.h"
#include "app/gui/settings/settings_dialog.h"
#include "app/session/paths.h"
#include "model/text/numbers.h"
#include "widgets/icons.h"

#include <cassert>

namespace cpt {

SettingsActions::SettingsActions(QMenu &menu, Banner &banner, Runner &runner, QWidget &window)
    : WorkbenchActions(&window),
      m_banner(banner),
      m_runner(runner),
      m_window(window),
      m_label(makePlainLabel(Tone::Muted))
{
    m_label->setObjectName(QStringLiteral("config"));
    m_label->setContentsMargins(0, 0, 8, 0);
    QAction *all = add(menu, tr("&Deadlines, Budgets and Formulas…"), {Qt::CTRL | Qt::Key_Comma},
                       [this] { openDialog(); });
    all->setIcon(themedIcon("settings"));
    offerOnItems(add(menu, tr("Edit the Selected &Task…"), {Qt::CTRL | Qt::Key_D},
                     [this] { editSelectedTask(); }));
    add(menu, tr("Save Settings &As…"), {}, [this] { saveAs(); });
}

void SettingsActions::attach()
{
    delete m_dialog;
    m_config.reset();
    if (m_workbench)
        connect(&m_workbench->drawer(), &Drawer::chainRequested, this, &SettingsActions::addChain);
}

void SettingsActions::follow(const OpenRequest &request)
{
    assert(m_workbench);
    delete m_dialog;
    m_config =
        std::make_unique<LiveConfig>(m_runner, request, m_workbench->session().opened().config());
    connect(m_config.get(), &LiveConfig::changed, this, &SettingsActions::apply);
    connect(m_config.get(), &LiveConfig::failed, this, &SettingsActions::showFailure);
    connect(m_config.get(), &LiveConfig::notSaved, this, &SettingsActions::offerToSave);
    connect(m_config.get(), &LiveConfig::saved, this, [this] {
        m_banner.withdraw(m_shown);
        emit m_workbench->message(tr("Saved the settings in %1").arg(toQString(config().path)));
    });
    connect(m_config.get(), &LiveConfig::changed, this, &SettingsActions::nameConfig);
    connect(m_config.get(), &LiveConfig::saved, this, &SettingsActions::nameConfig);
    nameConfig();
    if (!request.unsaved.empty())
        offerToSave({});
}

QWidget *SettingsActions::configLabel() const
{
    return m_label;
}

void SettingsActions::nameConfig()
{
    const Path file = config().settings.config;
    if (file.empty()) {
        m_label->setText(tr("No config"));
        m_label->setToolTip({});
        return;
    }
    // Nearly all configs have the same name, so the folder's name is shown to tell them apart.
    std::error_code ignored;
    const Path full = std::filesystem::absolute(file, ignored).lexically_normal();
    m_label->setText(
        tr("Config: %1").arg(toQString(full.parent_path().filename() / full.filename())));
    m_label->setToolTip(asUnwrappedToolTip(toQString(full)));
}

SettingsDialog *SettingsActions::openDialog()
{
    delete m_dialog;
    m_dialog = new SettingsDialog(config(), m_workbench->session(), &m_window);
    connect(m_dialog, &QDialog::accepted, this, [this] {
        if (config::Edits edits = m_dialog->edits(); !edits.empty())
            m_config->edit(std::move(edits));
    });
    return openOnce(m_dialog.data());
}

void SettingsActions::editSelectedTask()
{
    const EntityId task = m_workbench->selection().item().entity;
    if (task == EntityId::None)
        emit m_workbench->message(tr("Select a task first: click its name or one of its slices."));
    else
        openDialog()->editTask(task);
}

void SettingsActions::addChain(const ChainRule &rule)
{
    if (rule.steps.empty())
        return openDialog()->addChain();
    m_config->edit({{"chain", std::nullopt,
                     config::Keys{{"name", rule.name}, {"steps", joinSteps(rule.steps)}}}});
}

void SettingsActions::saveAs()
{
    if (config().text.empty() && request().unsaved.empty())
        return emit m_workbench->message(tr("There are no settings to save yet."));
    const QString name = QFileDialog::getSaveFileName(
        &m_window, tr("Save Settings As, or Add Them to a Config"), text::from(kConfigName),
        tr("Configs (*.toml)"), nullptr, QFileDialog::DontConfirmOverwrite);
    if (!name.isEmpty())
        m_config->saveAs(toPath(name));
}

void SettingsActions::apply(const Config &before, LiveConfig::Cause cause)
{
    Settings settings = config().settings;
    if (settings.net == before.settings.net) // The choice made in the menu is kept.
        settings.net = settingsOf(m_workbench->capture()).net;
    m_workbench->applySettings(std::move(settings));
    if (cause == LiveConfig::Cause::Disk)
        emit m_workbench->message(tr("Applied the changes to %1").arg(toQString(config().path)));

    const auto wanted = config().decode.fingerprint();
    if (wanted == before.decode.fingerprint()
        || wanted == m_workbench->session().opened().request().import.options.fingerprint())
        return;
    if (!m_workbench->session().opened().canBeImportedAgain())
        m_banner.showNotice(tr("Some of the changes hold only from the next import, and this "
                               "capture cannot be imported again."));
    else if (cause == LiveConfig::Cause::Edit)
        emit reloadWanted();
    else
        m_banner.showOffer(tr("The config now decodes the capture differently."), tr("&Reload"),
                           [this] { emit reloadWanted(); });
}

void SettingsActions::showFailure(const QString &message)
{
    if (!message.isEmpty()) {
        m_shown = tr("%1 The settings stay as they were.").arg(message);
        m_banner.showError(m_shown);
    } else if (m_banner.showsError() && m_banner.withdraw(m_shown) && !request().unsaved.empty()) {
        offerToSave({});
    }
}

void SettingsActions::offerToSave(const QString &why)
{
    m_shown = tr("Your settings apply, but are not saved. %1").arg(why).trimmed();
    m_banner.showOffer(m_shown, tr("Save &As…"), [this] { saveAs(); });
}

} // namespace cpt
