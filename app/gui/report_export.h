#pragma once

#include "app/gui/banner.h"
#include "app/gui/report_dialog.h"
#include "model/core/progress.h"

#include <QThreadPool>

namespace cpt {

class Workbench;

/// Writes one report in the background, with connections of its own so that no view waits for it.
/// It is a banner that shows how far the work is, and then offers to open the file.
class ReportExport : public Banner {
    Q_OBJECT

public:
    /// Asks what to write, and then writes it, with a banner below `neighbour`.
    static void offer(Workbench &workbench, Banner &neighbour);

    /// Goes on if the capture is closed, and stops if this is deleted.
    ReportExport(Workbench &workbench, const ReportChoice &choice, QWidget *parent = nullptr);
    ~ReportExport() override;

private:
    void offerToOpen(const QString &file);

    Cancellation m_cancellation;
    QThreadPool m_thread;
};

} // namespace cpt
