#pragma once

#include "app/session/session.h"

namespace cpt {

/// Opens a capture on another thread. Opening another cancels the one under way.
class Loader : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Loader() override;

    void open(OpenRequest request);

    /// No signal follows this.
    void cancel() { m_current.cancel(); }

signals:
    void progressed(int percent);
    void opened(std::shared_ptr<cpt::Session::Connections> connections);
    void failed(const QString &message);

private:
    Cancellation m_current;
    QThreadPool m_threads;
};

} // namespace cpt
