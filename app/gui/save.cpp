#include "app/gui/save.h"

#include "app/gui/workbench.h"
#include "app/session/cache.h"
#include "app/session/output_guard.h"
#include "app/session/paths.h"
#include "app/session/progress_words.h"
#include "model/text/messages.h"

#include <QDesktopServices>
#include <QTimer>
#include <QUrl>

namespace cpt {
namespace {

constexpr int kPatienceMs = 400;

std::vector<Path> inputsOf(Workbench &workbench)
{
    std::vector<Path> inputs = workbench.session().inputs();
    if (const Session *baseline = workbench.baseline())
        std::ranges::copy(baseline->inputs(), std::back_inserter(inputs));
    return inputs;
}

} // namespace

Save::Snapshot::Snapshot(const Session &session)
    : opened(session.sharedOpened()), capture(session.capture())
{
}

std::unique_ptr<Store> Save::Snapshot::open(const Cancellation &cancellation) const
{
    auto store = std::make_unique<Store>(opened->storePath());
    store->setCapture(capture);
    store->setCancellation(cancellation);
    return store;
}

Save *Save::start(Workbench &workbench, const Path &path, Work work)
{
    auto *save = new Save(workbench, path, std::move(work));
    save->placeIn(*workbench.window());
    return save;
}

Save::Save(Workbench &workbench, const Path &path, Work work) : m_path(path)
{
    std::vector<std::shared_future<void>> earlier;
    for (Save *other : workbench.window()->findChildren<Save *>()) {
        if (other->m_isRunning && other->m_path == path)
            earlier.push_back(other->m_ended);
        else if (!other->m_isRunning && !other->showsError())
            other->deleteLater();
    }

    showProgress(tr("Writing %1…").arg(toQString(path)));
    hide();
    QTimer::singleShot(kPatienceMs, this, [this] {
        if (m_isRunning && !m_cancellation.requested())
            show();
    });
    connect(this, &Banner::cancelled, this, [this] { m_cancellation.cancel(); });
    connect(this, &Save::ended, &workbench, [this, &workbench](bool failed) {
        if (!failed && !m_cancellation.requested())
            emit workbench.message(tr("Wrote %1").arg(toQString(m_path)));
    });

    const Progress progress{m_cancellation, thinnedOut([this](double fraction) {
                                QMetaObject::invokeMethod(
                                    this, [this, fraction] { setProgress(fraction); });
                            })};
    m_thread.start([this, earlier, progress, work = std::move(work), inputs = inputsOf(workbench),
                    snapshot = Snapshot(workbench.session())] {
        QString error;
        try {
            for (const std::shared_future<void> &other : earlier)
                other.wait();
            progress.cancellation.throwIfRequested();
            guardOutput(inputs, m_path);
            work(*snapshot.open(progress.cancellation), progress);
        } catch (...) {
            Cache::dropEntryIfDamaged();
            error = text::describeCurrentException();
        }
        m_ending.set_value();
        QMetaObject::invokeMethod(this, [this, error] { conclude(error); });
    });
}

Save::~Save()
{
    m_cancellation.cancel();
    m_thread.waitForDone();
}

Save *Save::runningIn(const QWidget &window)
{
    const QList<Save *> saves = window.findChildren<Save *>();
    const auto found = std::ranges::find(saves, true, &Save::m_isRunning);
    return found == saves.end() ? nullptr : *found;
}

void Save::conclude(const QString &error)
{
    m_isRunning = false;
    const bool failed = !error.isEmpty() && !m_cancellation.requested();
    if (failed) {
        showError(error);
    } else if (error.isEmpty() && !m_offer.isEmpty()) {
        showOffer(m_offer, tr("Open"), [this, file = toQString(m_path)] {
            if (!QDesktopServices::openUrl(QUrl::fromLocalFile(file)))
                showError(tr("No program could be started to show %1.").arg(file));
        });
    } else {
        hide();
        deleteLater();
    }
    emit ended(failed);
}

} // namespace cpt
