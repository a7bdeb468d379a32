#include "app/gui/settings/settings_dialog.h"

#include "app/gui/settings/entry_page.h"
#include "app/session/paths.h"
#include "app/session/session.h"
#include "model/analysis/query/display_order.h"
#include "model/text/messages.h"
#include "widgets/controls.h"
#include "widgets/panels/labels.h"

#include <QPushButton>
#include <QStyle>
#include <QTabWidget>

namespace cpt {
namespace {

constexpr QSize kSize(780, 520);

Totals totalsOfAllCores(ConfiguredStore &store)
{
    Totals all;
    for (const CoreId core : store.capture().cores.ids())
        all += store.totals(Lane::slicesOn(core), TimeRange::all());
    return all;
}

} // namespace

SettingsDialog::SettingsDialog(Config config, Session &session, QWidget *parent)
    : QDialog(parent),
      m_config(std::move(config)),
      m_stored(session.storedCapture()),
      m_shown(session.capture()),
      m_tabs(new QTabWidget),
      m_footnote(makeParagraph(Tone::Muted))
{
    setWindowTitle(tr("Deadlines, Budgets and Formulas"));
    resize(kSize);
    m_tabs->setAccessibleName(tr("Kinds of settings"));
    const config::Value top = config::parseToml(m_config.text, m_config.path);
    for (const EntryForm &form : entryForms(*m_stored, *m_shown)) {
        auto *page = m_pages.emplace_back(new EntryPage(form, entriesOf(top, form.array)));
        m_tabs->addTab(page, form.title);
        connect(page, &EntryPage::changed, this, &SettingsDialog::review);
    }

    auto *buttons = makeButtons(*this, QDialogButtonBox::Cancel);
    m_apply = buttons->addButton(m_config.path.empty() ? tr("A&pply") : tr("Apply and &Save"),
                                 QDialogButtonBox::AcceptRole);
    m_footnote->setMinimumWidth(1); // A long path must not widen the dialog.

    auto *foot = new QHBoxLayout;
    foot->addWidget(m_footnote, 1);
    foot->addWidget(buttons);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs, 1);
    layout->addLayout(foot);
    m_apply->setDefault(true); // This works only once the button is in the dialog.

    review();
    session.ask({this}, totalsOfAllCores, [this](const Totals &totals) {
        m_totals = totals;
        review();
    });
}

void SettingsDialog::editTask(EntityId task)
{
    m_tabs->setCurrentIndex(TaskForm);
    m_pages[TaskForm]->edit(entityLabels(*m_stored)[task], "deadline");
}

void SettingsDialog::addChain()
{
    m_tabs->setCurrentIndex(ChainForm);
    m_pages[ChainForm]->edit(tr("New chain").toStdString(), "steps");
}

config::Edits SettingsDialog::edits() const
{
    config::Edits all;
    for (const EntryPage *page : m_pages) {
        const config::Edits own = page->edits();
        all.insert(all.end(), own.begin(), own.end());
    }
    return all;
}

void SettingsDialog::accept()
{
    try {
        withEdits(m_config, edits()); // This throws while the user can still correct the edits.
        QDialog::accept();
    } catch (const Failure &failure) {
        m_footnote->setText(text::describe(failure));
        setTone(*m_footnote, Tone::Normal);
    }
}

void SettingsDialog::review()
{
    EntryValidator judge(*m_stored, *m_shown, m_totals);
    bool allUsable = true;
    // Budgets come after the names and formulas that they may use.
    for (const FormIndex index : {TaskForm, FormulaForm, BudgetForm, IdleForm, ChainForm}) {
        const bool usable = m_pages[index]->review(judge);
        m_tabs->setTabIcon(index,
                           usable ? QIcon() : style()->standardIcon(QStyle::SP_MessageBoxWarning));
        allUsable = allUsable && usable;
    }
    for (std::size_t index = 0; const EntryForm &form : entryForms(*m_stored, judge.capture()))
        m_pages[index++]->setCompletions(form);

    m_apply->setEnabled(allUsable);
    setTone(*m_footnote, Tone::Muted);
    if (!allUsable)
        m_footnote->setText(tr("Finish or remove the marked entry first."));
    else if (m_config.path.empty())
        m_footnote->setText(tr("This capture has no folder for a config. You can save the "
                               "settings elsewhere afterwards."));
    else
        m_footnote->setText(
            tr("Saved in %1, which the command line reads too.").arg(toQString(m_config.path)));
}

} // namespace cpt
