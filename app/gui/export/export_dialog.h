#pragma once

#include "app/export/export.h"

#include <QDialog>

class QButtonGroup;
class QRadioButton;

namespace cpt {

/// Asks for an export's format, and whether it covers the whole capture or the selected range.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    struct Format {
        QString title;
        QString purpose;
        QString suffix;
        CsvRows rows = CsvRows::Slices;
    };

    ExportDialog(const Capture &capture, std::optional<TimeRange> selected, QWidget *parent);

    Format format() const;
    TimeRange range() const;

private:
    static QList<Format> formats();

    std::optional<TimeRange> m_selected;
    QButtonGroup *m_formats;
    QRadioButton *m_onlySelected;
};

} // namespace cpt
