#pragma once

#include "app/gui/banner.h"
#include "app/session/session.h"

namespace cpt {

/// Writes one file in the background. Its banner shows only if the job takes a while or fails.
class Save : public Banner {
    Q_OBJECT

public:
    /// The work runs on another thread with its own connection, and so must own what it uses.
    using Work = std::function<void(ConfiguredStore &, const Progress &)>;

    /// Runs `work` to write `path`, unless that would replace a capture or one of the `inputs`. An
    /// earlier save to the same path ends first.
    Save(Runner &runner, const Path &path, std::vector<Path> inputs, Session::Snapshot snapshot,
         Work work);
    /// Stops the work, which then leaves no file.
    ~Save() override { m_job.cancel(); }

    bool isRunning() const { return m_isRunning; }

    /// Makes the banner offer to open the file once it is written.
    void offerToOpen(const QString &words) { m_offer = words; }

signals:
    void written(const QString &message);
    /// A cancelled save does not count as failed.
    void ended(bool failed);

private:
    void succeed(const QString &file);
    void conclude();

    QString m_offer;
    bool m_isRunning = true;
    Cancellation m_job;
};

/// Shows the saves of a window, the latest at the top. They continue if their capture is closed.
class SaveList : public QWidget {
    Q_OBJECT

public:
    explicit SaveList(QWidget *parent = nullptr);

    /// Takes ownership of `save`, and removes the saves that have ended without an error.
    void add(Save *save);
    bool isBusy() const;

signals:
    void ended(bool failed);

private:
    QList<QPointer<Save>> m_saves;
};

} // namespace cpt
