#pragma once

#include "app/gui/workbench_actions.h"
#include "app/report/report.h"

#include <QImage>

class QToolBar;

namespace cpt {

class SettingsActions;

/// Provides the File menu's entries for reports, models, data and pictures. Files are written in
/// the background.
class ExportActions : public WorkbenchActions {
    Q_OBJECT

public:
    /// Adds the entries for the report and the model.
    ExportActions(QMenu &file, QToolBar &tools, const SettingsActions &settings, QObject *parent);
    void addTheRest(QMenu &file);

private:
    struct FileType {
        QString title;
        QString suffix;
    };

    void attach() override;
    void followCapture(const CaptureChange &change);
    void addExhibit(bool ofJob);
    void exportReport();
    void exportModel();
    void exportData();
    QString captureName() const;
    void savePicture();
    void copyPicture();
    void paintView(QPaintDevice &device) const;
    QImage toImage() const;
    QByteArray toSvg() const;

    /// Asks for a path, and passes it to `use` only if it has the suffix of one of the `types`.
    void askWhere(const QString &title, const QList<FileType> &types,
                  const std::function<void(const Path &)> &use);

    const SettingsActions &m_settings;
    ReportCover m_cover;
    std::vector<Exhibit> m_exhibits;
    QString m_folder; ///< The folder that the user last chose to save in.
};

} // namespace cpt
