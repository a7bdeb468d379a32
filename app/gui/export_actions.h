#pragma once

#include "model/store/store.h"

#include <QImage>
#include <QObject>
#include <QPointer>

class QAction;
class QMenu;

namespace cpt {

class Navigator;
class Workbench;

/// The File menu's entries for data and pictures. Files are written in the background.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(QMenu &file, QObject *parent);

    /// Both are null while no capture is open.
    void setWorkbench(Workbench *workbench, Navigator *navigator);

private:
    struct FileType {
        QString title;
        QString suffix;
    };

    void exportData();
    void savePicture();
    void copyPicture();
    void paintView(QPaintDevice &device) const;
    QImage toImage() const;
    QByteArray toSvg() const;

    /// The path that `use` gets ends in the suffix of one of the `types`.
    void askWhere(const QString &title, const QList<FileType> &types,
                  const std::function<void(const Path &)> &use);

    QList<QAction *> m_actions;
    QPointer<Workbench> m_workbench;
    QPointer<Navigator> m_navigator;
    QString m_folder; ///< of the last file that was written
};

} // namespace cpt
