#pragma once

#include "model/analysis/settings/capture.h"
#include "model/platform/files.h"

#include <QDialog>
#include <QDir>

class QCheckBox;
class QLineEdit;
class QRadioButton;

namespace cpt {

struct ReportChoice {
    Path output;
    TimeRange range = TimeRange::all();
    std::optional<std::vector<std::string>> sections; ///< Unset for the usual sections.
};

/// Asks for a report's format, range, sections and file. The defaults can be saved as they are.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    /// Suggests a file that is named after `input` and, if possible, lies beside it.
    ReportDialog(const Capture &capture, const Path &input, std::optional<TimeRange> selected,
                 QWidget *parent = nullptr);

    ReportChoice choice() const;

    /// Asks before a file is replaced.
    void accept() override;

private:
    QString suffix() const;
    QString fileName() const;
    QLayout *makeSections(const Capture &capture);
    void followName();
    void browse();

    QDir m_folder; ///< The folder against which a relative name is resolved.
    std::optional<TimeRange> m_selected;
    QRadioButton *m_pdf;
    QRadioButton *m_html;
    QRadioButton *m_selection;
    QLineEdit *m_file;
    std::vector<std::pair<std::string, QCheckBox *>> m_sections;
};

} // namespace cpt
