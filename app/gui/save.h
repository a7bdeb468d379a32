#pragma once

#include "app/gui/banner.h"
#include "model/store/store.h"

#include <QThreadPool>

#include <future>

namespace cpt {

class OpenedCapture;
class Session;
class Workbench;

/// Writes one file in the background, with a thread and a connection of its own. Nothing supersedes
/// it, and it goes on if the capture is closed. It is a banner, which shows only if the work takes
/// a while or fails.
class Save : public Banner {
    Q_OBJECT

public:
    /// What another thread needs to read a session's capture.
    struct Snapshot {
        explicit Snapshot(const Session &session);
        std::unique_ptr<Store> open(const Cancellation &cancellation) const;

        std::shared_ptr<const OpenedCapture> opened;
        std::shared_ptr<const Capture> capture;
    };

    /// Runs on the other thread, and so owns what it uses.
    using Work = std::function<void(Store &, const Progress &)>;

    /// Has `work` write `path`, unless that would replace a capture. The workbench's window owns
    /// the save, and an earlier one to the same path ends first.
    static Save *start(Workbench &workbench, const Path &path, Work work);

    /// Stops the work, which then leaves no file.
    ~Save() override;

    /// One that is still at work in `window`, or null.
    static Save *runningIn(const QWidget &window);

    /// Has the banner offer to open the file once it is written.
    void offerToOpen(const QString &words) { m_offer = words; }

signals:
    /// `failed` is false also after Cancel.
    void ended(bool failed);

private:
    Save(Workbench &workbench, const Path &path, Work work);
    void conclude(const QString &error);

    Path m_path;
    QString m_offer;
    bool m_isRunning = true;
    Cancellation m_cancellation;
    std::promise<void> m_ending;
    std::shared_future<void> m_ended = m_ending.get_future();
    QThreadPool m_thread;
};

} // namespace cpt
