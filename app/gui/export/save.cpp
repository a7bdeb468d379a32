#include "app/gui/export/save.h"

#include "app/session/output_guard.h"
#include "app/session/paths.h"
#include "widgets/controls.h"

#include <QDesktopServices>
#include <QTimer>
#include <QUrl>

namespace cpt {
namespace {

constexpr int kPatienceMs = 400;

} // namespace

Save::Save(Runner &runner, const Path &path, std::vector<Path> inputs, Session::Snapshot snapshot,
           Work work)
{
    showProgress(tr("Writing %1…").arg(toQString(path)));
    hide();
    QTimer::singleShot(kPatienceMs, this, [this] {
        if (m_isRunning)
            show();
    });
    connect(this, &Banner::cancelled, this, [this] {
        m_job.cancel();
        hide();
        conclude();
    });
    m_job = runner.job(
        this, path.string(),
        [this, path, inputs = std::move(inputs), snapshot = std::move(snapshot),
         work = std::move(work)](const Runner::Task &task) {
            guardOutput(inputs, path);
            work(*snapshot.open(task.cancellation()),
                 task.progress([this](double fraction) { setProgress(fraction); }));
            return [this, path] { succeed(toQString(path)); };
        },
        [this](const QString &message) {
            showError(message);
            conclude();
        });
}

void Save::succeed(const QString &file)
{
    if (m_offer.isEmpty())
        hide();
    else
        showOffer(m_offer, tr("Open"), [this, file] {
            if (!QDesktopServices::openUrl(QUrl::fromLocalFile(file)))
                showError(tr("No program could be started to show %1.").arg(file));
        });
    emit written(tr("Wrote %1").arg(file));
    conclude();
}

void Save::conclude()
{
    m_isRunning = false;
    if (isHidden())
        deleteLater();
    emit ended(showsError());
}

SaveList::SaveList(QWidget *parent) : QWidget(parent)
{
    makeColumn(*this);
}

void SaveList::add(Save *save)
{
    m_saves.removeAll(nullptr);
    for (Save *other : m_saves) {
        if (!other->isRunning() && !other->showsError())
            other->deleteLater();
    }
    m_saves << save;
    static_cast<QBoxLayout *>(layout())->insertWidget(0, save);
    connect(save, &Save::ended, this, &SaveList::ended);
}

bool SaveList::isBusy() const
{
    return std::any_of(m_saves.begin(), m_saves.end(),
                       [](const Save *save) { return save && save->isRunning(); });
}

} // namespace cpt
