#pragma once

#include "app/gui/banner.h"
#include "app/session/session.h"

namespace cpt {

/// The banner of a job that writes one file. It shows only if the job takes a while or fails.
class Save : public Banner {
    Q_OBJECT

public:
    /// This runs on another thread with a connection of its own, and so owns what it uses.
    using Work = std::function<void(Store &, const Progress &)>;

    /// Has `work` write `path`, unless that would replace a capture or one of the `inputs`. An
    /// earlier save to the same path ends first.
    Save(Runner &runner, const Path &path, std::vector<Path> inputs, Session::Snapshot snapshot,
         Work work);
    /// Stops the work, which then leaves no file.
    ~Save() override { m_job.cancel(); }

    bool isRunning() const { return m_isRunning; }

    /// Has the banner offer to open the file once it is written.
    void offerToOpen(const QString &words) { m_offer = words; }

signals:
    void written(const QString &message);
    /// `failed` is false also after Cancel.
    void ended(bool failed);

private:
    void succeed(const QString &file);
    void conclude();

    QString m_offer;
    bool m_isRunning = true;
    Cancellation m_job;
};

/// Shows the saves of a window, the latest at the top. They go on if their capture is closed.
class SaveList : public QWidget {
    Q_OBJECT

public:
    explicit SaveList(QWidget *parent = nullptr);

    /// Takes ownership of `save`, and removes those that have ended well.
    void add(Save *save);
    bool isBusy() const;

signals:
    void ended(bool failed);

private:
    QList<QPointer<Save>> m_saves;
};

} // namespace cpt
