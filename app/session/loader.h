#pragma once

#include "app/session/question.h"
#include "app/session/session.h"

namespace cpt {

/// Opens a capture on another thread. Opening another cancels the one under way.
class Loader : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Loader() override;

    /// Ends in opened(), failed() or, unless the request has answers, asked().
    void open(OpenRequest request);

    /// No signal follows this.
    void cancel() { m_current.cancel(); }

signals:
    void progressed(int percent);
    void opened(std::shared_ptr<cpt::Session::Connections> connections);
    void asked(const cpt::ResolvedRequest &request, cpt::Question question);
    void failed(const QString &message);

    /// Follows opened() if the answers could not be saved.
    void notRemembered(const QString &message);

private:
    void load(const OpenRequest &request, const Cancellation &cancellation);

    Cancellation m_current;
    QThreadPool m_threads;
};

} // namespace cpt
