#pragma once

#include "app/report/report.h"

#include <QDialog>
#include <QDir>

class QCheckBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QRadioButton;

namespace cpt {

struct ReportChoice {
    Path output;
    TimeRange range = TimeRange::all();
    std::optional<std::vector<std::string>> sections; ///< Unset for the usual sections.
    ReportCover cover;
    std::vector<Exhibit> exhibits;
};

/// Asks for a report's first page, format, range, sections and file. The defaults can be saved as
/// they are.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    /// Suggests a file that is named after `input` and, if possible, lies beside it.
    ReportDialog(const Capture &capture, const Path &input, std::optional<TimeRange> selected,
                 QWidget *parent = nullptr);

    ReportChoice choice() const;

    void setCover(const ReportCover &cover);

    /// Lists what the user has added, so that any of it can be left out.
    void setExhibits(std::vector<Exhibit> exhibits, const Capture &capture);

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
    QLineEdit *m_title;
    QLineEdit *m_author;
    QPlainTextEdit *m_conclusion;
    QCheckBox *m_appendix;
    QListWidget *m_added;
    std::vector<Exhibit> m_exhibits;
    std::vector<std::pair<ReportSection, QCheckBox *>> m_sections;
};

} // namespace cpt
