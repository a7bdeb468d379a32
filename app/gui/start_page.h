#pragma once

#include <QWidget>

namespace cpt {

/// Offers an Open button, the recent files and the samples while no capture is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(QWidget *parent = nullptr);

    struct SampleCapture {
        QString title;
        QString description;
        QString path;
    };
    static QList<SampleCapture> samples();

signals:
    void browseRequested();
    void openRequested(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeLink(const QString &title, const QString &description, const QString &path);

    QWidget *m_recent;
};

} // namespace cpt
