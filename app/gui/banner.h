#pragma once

#include "app/session/time_left.h"

#include <QFrame>

#include <functional>

class QLabel;
class QProgressBar;
class QPushButton;

namespace cpt {

/// Shows progress, notices and errors in a strip across the top of the window, without blocking.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget *parent = nullptr);

    /// Shows a busy bar, until setProgress() adds a fraction and an estimate of the time left.
    void showProgress(const QString &text);
    void setProgress(double fraction);
    void showNotice(const QString &text);
    void showError(const QString &text);

    /// Shows a notice with a button that hides the banner and calls `act`.
    void showOffer(const QString &text, const QString &title, std::function<void()> act);

    /// Hides the banner if it still says `text`, and returns whether it did.
    bool withdraw(const QString &text);

    bool showsError() const;

    QString text() const;

signals:
    void cancelled();

private:
    enum class Kind : std::uint8_t { Progress, Notice, Error };

    void present(const QString &text, Kind kind);

    QLabel *m_label;
    QLabel *m_estimate;
    QProgressBar *m_bar;
    QPushButton *m_button;
    QPushButton *m_offer;
    std::function<void()> m_act;
    TimeLeft m_timeLeft;
};

} // namespace cpt
