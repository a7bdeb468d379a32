#pragma once

#include "app/session/import_question.h"
#include "app/session/session.h"
#include "model/store/import_overview.h"

namespace cpt {

/// Opens a capture on another thread. Opening another cancels the one under way.
class Loader : public QObject {
    Q_OBJECT

public:
    explicit Loader(Runner &runner, QObject *parent = nullptr) : QObject(parent), m_runner(runner)
    {
    }
    ~Loader() override { m_current.cancel(); }

    enum class Overviews : std::uint8_t { Unwanted, Wanted };

    /// Ends in opened(), failed() or, unless the request has answers, asked().
    void open(OpenRequest request, Overviews overviews = Overviews::Unwanted);

    /// No signal follows once this has returned.
    void cancel();

signals:
    void progressed(double fraction);
    /// Gives null once the last overview is out of date: at cancel(), at open() and at any end.
    void overviewReady(std::shared_ptr<const cpt::ImportOverview> overview);
    void opened(std::shared_ptr<cpt::Session::Connections> connections);
    void asked(const cpt::ResolvedRequest &request, cpt::ImportQuestion question);
    void failed(const QString &message);

    /// Follows opened() if the answers could not be saved.
    void notRemembered(const QString &message);

private:
    static Runner::Delivery load(Loader *loader, const OpenRequest &request, Overviews overviews,
                                 const Runner::Task &task);

    Runner &m_runner;
    Cancellation m_current;
};

} // namespace cpt
