#pragma once

#include "widgets/queries.h"

#include <QBoxLayout>
#include <QWidget>

namespace cpt {

/// Holds the place of a panel that takes long to make, so that opening a capture does not stall the
/// window. The panel is made when it is shown, or else after the slow work that was asked before.
class LazyPage : public QWidget {
public:
    using Make = std::function<QWidget *(QWidget *parent)>;

    LazyPage(Queries &queries, Make make, QWidget *parent)
        : QWidget(parent), m_make(std::move(make))
    {
        (new QVBoxLayout(this))->setContentsMargins({});
        queries.ask(
            {this, 0, Queries::Pace::Slow}, [](Store &) { return 0; }, [this](int) { fill(); });
    }

protected:
    void showEvent(QShowEvent *) override { fill(); }

private:
    void fill()
    {
        if (!m_make)
            return;
        QWidget *panel = std::exchange(m_make, {})(this);
        layout()->addWidget(panel);
        setFocusProxy(panel);
        panel->show();
    }

    Make m_make;
};

} // namespace cpt
