#include "app/gui/report_export.h"

#include "app/gui/settings/live_config.h"
#include "app/gui/workbench.h"
#include "app/report/report.h"
#include "app/session/paths.h"
#include "widgets/text/messages.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QUrl>

namespace cpt {
namespace {

/// What another thread needs to read a session's capture.
struct Snapshot {
    explicit Snapshot(const Session &session)
        : path(session.opened().storePath()),
          request(session.opened().request()),
          capture(session.capture())
    {
    }

    std::unique_ptr<Store> open(const Cancellation &cancellation) const
    {
        auto store = std::make_unique<Store>(path);
        store->setCapture(capture);
        store->setCancellation(cancellation);
        return store;
    }

    Path path;
    ResolvedRequest request;
    std::shared_ptr<const Capture> capture;
};

void writeChosen(const ReportChoice &choice, const Snapshot &own,
                 const std::optional<Snapshot> &baseline, const Progress &progress)
{
    const std::unique_ptr<Store> store = own.open(progress.cancellation);
    ReportRequest request{.source = {*store, own.request, choice.range},
                          .sections = choice.sections};
    std::unique_ptr<Store> earlier;
    if (baseline) {
        earlier = baseline->open(progress.cancellation);
        request.baseline.emplace(ReportSource{*earlier, baseline->request});
    }
    writeReport(request, choice.output, progress);
}

} // namespace

void ReportExport::offer(Workbench &workbench, Banner &neighbour)
{
    const Selection &selection = workbench.selection();
    auto *dialog = new ReportDialog(
        *workbench.session().capture(),
        workbench.session().opened().request().import.inputs.front(),
        selection.hasRange() ? std::optional(selection.range()) : std::nullopt, neighbour.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(&workbench, &QObject::destroyed, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, &workbench, [&workbench, &neighbour, dialog] {
        QWidget *frame = neighbour.parentWidget();
        for (ReportExport *earlier : frame->findChildren<ReportExport *>()) {
            if (earlier->m_thread.activeThreadCount() == 0)
                delete earlier;
        }
        auto *layout = static_cast<QBoxLayout *>(frame->layout());
        layout->insertWidget(layout->indexOf(&neighbour) + 1,
                             new ReportExport(workbench, dialog->choice(), frame));
    });
    dialog->open();
}

ReportExport::ReportExport(Workbench &workbench, const ReportChoice &choice, QWidget *parent)
    : Banner(parent)
{
    const QString file = toQString(choice.output);
    showProgress(tr("Writing %1…").arg(file));
    connect(this, &Banner::cancelled, this, [this] { m_cancellation.cancel(); });

    const Progress progress{m_cancellation, [this](double fraction) {
                                QMetaObject::invokeMethod(
                                    this, [this, fraction] { setProgress(fraction); });
                            }};
    std::optional<Snapshot> baseline;
    if (workbench.baseline())
        baseline.emplace(*workbench.baseline());
    Snapshot own(workbench.session());
    if (const auto *live = workbench.window()->findChild<LiveConfig *>())
        own.request.config = live->config(); // the session has it as it was at first
    m_thread.start([this, choice, file, progress, baseline, own] {
        QString error;
        try {
            writeChosen(choice, own, baseline, progress);
        } catch (...) {
            error = text::describeCurrentException();
        }
        QMetaObject::invokeMethod(this, [this, file, error] {
            if (error.isEmpty())
                offerToOpen(file);
            else if (!m_cancellation.requested())
                showError(error);
        });
    });
}

ReportExport::~ReportExport()
{
    m_cancellation.cancel();
    m_thread.waitForDone();
}

void ReportExport::offerToOpen(const QString &file)
{
    showOffer(tr("Saved the report as %1.").arg(file), tr("Open"), [this, file] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(file)))
            showError(tr("No program could be started to show %1.").arg(file));
    });
}

} // namespace cpt
