#include "app/gui/export/report_dialog.h"

#include "app/report/report.h"
#include "app/session/cache.h"
#include "app/session/paths.h"
#include "model/text/numbers.h"
#include "widgets/controls.h"
#include "widgets/panels/labels.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>
#include <QStandardPaths>

namespace cpt {
namespace {

/// Prefers the capture's folder, unless that is read-only or is the cache, where samples are kept.
QDir folderFor(const QFileInfo &input)
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    for (const QString &folder : {input.absolutePath(), documents}) {
        if (QFileInfo(folder).isWritable() && toPath(folder) != Cache().folder())
            return folder;
    }
    return QDir::home();
}

QString unusedName(const QDir &folder, const QString &stem)
{
    QString name = stem;
    for (int number = 2; folder.exists(name + QStringLiteral(".pdf"))
         || folder.exists(name + QStringLiteral(".html"));
         ++number)
        name = stem + u'-' + QString::number(number);
    return folder.filePath(name);
}

QString withoutFormat(QString name)
{
    static const QRegularExpression format(QStringLiteral(R"((?i)\.(pdf|html)$)"));
    return name.remove(format);
}

QLayout *alternatives(QBoxLayout::Direction direction, QRadioButton *first, QRadioButton *second)
{
    auto *layout = new QBoxLayout(direction);
    auto *group = new QButtonGroup(layout);
    for (QRadioButton *button : {first, second}) {
        group->addButton(button);
        layout->addWidget(button, 1);
    }
    first->setChecked(true);
    return layout;
}

} // namespace

ReportDialog::ReportDialog(const Capture &capture, const Path &input,
                           std::optional<TimeRange> selected, QWidget *parent)
    : QDialog(parent),
      m_selected(selected),
      m_pdf(new QRadioButton(tr("&PDF, in pages"))),
      m_html(new QRadioButton(tr("&HTML, in one file"))),
      m_selection(new QRadioButton(
          selected
              ? tr("The s&election: %1").arg(text::range(*selected, capture.span, capture.timeBase))
              : tr("The selection (drag over the timeline to make one)"))),
      m_file(new QLineEdit)
{
    setWindowTitle(tr("Export Report"));
    const QFileInfo source(QDir::cleanPath(QFileInfo(toQString(input)).absoluteFilePath()));
    m_folder = folderFor(source);
    m_file->setText(unusedName(m_folder, source.baseName() + QStringLiteral("-report"))
                    + QStringLiteral(".pdf"));
    m_file->setAccessibleName(tr("File"));
    m_file->setMinimumWidth(420);

    auto *browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    auto *file = new QHBoxLayout;
    file->addWidget(m_file, 1);
    file->addWidget(browseButton);
    auto *buttons = makeButtons(*this, QDialogButtonBox::Save | QDialogButtonBox::Cancel);

    auto *form = new QFormLayout(this);
    form->setVerticalSpacing(14);
    form->addRow(tr("Format"), alternatives(QBoxLayout::LeftToRight, m_pdf, m_html));
    form->addRow(tr("Range"),
                 alternatives(QBoxLayout::TopToBottom, new QRadioButton(tr("The &whole capture")),
                              m_selection));
    form->addRow(tr("Sections"), makeSections(capture));
    form->addRow(tr("File"), file);
    form->addRow(buttons);
    m_selection->setEnabled(selected.has_value());
    if (selected)
        m_selection->setChecked(true);

    connect(m_pdf, &QRadioButton::toggled, this, [this] {
        if (!m_file->text().endsWith(suffix(), Qt::CaseInsensitive))
            m_file->setText(fileName());
    });
    connect(m_file, &QLineEdit::textChanged, this,
            [this, save = buttons->button(QDialogButtonBox::Save)](const QString &name) {
                save->setEnabled(!name.trimmed().isEmpty());
                followName();
            });
    connect(browseButton, &QPushButton::clicked, this, &ReportDialog::browse);
}

QLayout *ReportDialog::makeSections(const Capture &capture)
{
    const std::vector<ReportSection> sections = reportSectionsFor(capture);
    const int rows = static_cast<int>(sections.size() + 1) / 2;
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    for (const ReportSection &section : sections) {
        auto *box =
            new QCheckBox(section.usual ? section.title : tr("%1 (long)").arg(section.title));
        box->setChecked(section.usual);
        const int index = static_cast<int>(m_sections.size());
        grid->addWidget(box, index % rows, index / rows);
        m_sections.emplace_back(section.key, box);
    }
    grid->addWidget(makePlainLabel(Tone::Muted, tr("The verdict always comes first.")), rows, 0, 1,
                    2);
    return grid;
}

ReportChoice ReportDialog::choice() const
{
    std::vector<std::string> keys;
    for (const auto &[key, box] : m_sections) {
        if (box->isChecked())
            keys.push_back(key);
    }
    return {toPath(fileName()),
            m_selected && m_selection->isChecked() ? *m_selected : TimeRange::all(), keys};
}

void ReportDialog::accept()
{
    if (QFileInfo::exists(fileName())) {
        QMessageBox question(QMessageBox::Question, windowTitle(),
                             tr("%1 exists. Replace it?").arg(fileName()),
                             QMessageBox::Yes | QMessageBox::No, this);
        question.setTextFormat(Qt::PlainText);
        question.setDefaultButton(QMessageBox::No);
        if (question.exec() != QMessageBox::Yes)
            return;
    }
    QDialog::accept();
}

QString ReportDialog::suffix() const
{
    return m_pdf->isChecked() ? QStringLiteral(".pdf") : QStringLiteral(".html");
}

QString ReportDialog::fileName() const
{
    return m_folder.filePath(withoutFormat(m_file->text().trimmed()) + suffix());
}

void ReportDialog::followName()
{
    if (m_file->text().endsWith(QLatin1String(".pdf"), Qt::CaseInsensitive))
        m_pdf->setChecked(true);
    else if (m_file->text().endsWith(QLatin1String(".html"), Qt::CaseInsensitive))
        m_html->setChecked(true);
}

void ReportDialog::browse()
{
    const QString name =
        QFileDialog::getSaveFileName(this, windowTitle(), fileName(), tr("Reports (*.pdf *.html)"),
                                     nullptr, QFileDialog::DontConfirmOverwrite);
    if (!name.isEmpty())
        m_file->setText(name);
}

} // namespace cpt
