#include "app/gui/export/report_dialog.h"

#include "app/session/cache.h"
#include "app/session/paths.h"
#include "model/text/numbers.h"
#include "widgets/controls.h"
#include "widgets/panels/labels.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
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
          selected ? tr("The s&election: %1")
                         .arg(text::range(*selected, capture.span, capture.timeScale()))
                   : tr("The selection (drag over the timeline to make one)"))),
      m_file(new QLineEdit),
      m_title(new QLineEdit),
      m_author(new QLineEdit),
      m_conclusion(new QPlainTextEdit),
      m_appendix(new QCheckBox(tr("With an appendi&x of full tables"))),
      m_added(new QListWidget)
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
    form->setVerticalSpacing(10);
    m_title->setPlaceholderText(text::from(capture.source));
    m_conclusion->setPlaceholderText(tr("What the reader should conclude, or do next"));
    m_conclusion->setTabChangesFocus(true);
    for (QWidget *list : QWidgetList{m_conclusion, m_added})
        list->setFixedHeight(4 * fontMetrics().height());
    form->addRow(tr("&Title"), m_title);
    form->addRow(tr("&Author"), m_author);
    form->addRow(tr("C&onclusion"), m_conclusion);
    form->addRow(tr("Format"), alternatives(QBoxLayout::LeftToRight, m_pdf, m_html));
    form->addRow(tr("Range"),
                 alternatives(QBoxLayout::TopToBottom, new QRadioButton(tr("The &whole capture")),
                              m_selection));
    form->addRow(tr("Sections"), makeSections(capture));
    form->addRow(tr("A&dded"), m_added);
    form->setRowVisible(m_added, false);
    form->addRow(tr("File"), file);
    form->addRow(buttons);
    m_selection->setEnabled(selected.has_value());
    if (selected)
        m_selection->setChecked(true);

    connect(m_html, &QRadioButton::toggled, m_appendix, &QCheckBox::setChecked);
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
    constexpr int columns = 3;
    auto *column = new QVBoxLayout;
    auto *main = new QGridLayout;
    auto *appendix = new QWidget;
    auto *tables = new QGridLayout(appendix);
    tables->setContentsMargins(20, 4, 0, 0);
    for (const ReportSection &section : reportSectionsFor(capture)) {
        const bool isLong = section.part == ReportSection::Part::Long;
        auto *box = new QCheckBox(isLong ? tr("%1 (long)").arg(section.title) : section.title);
        box->setChecked(!isLong);
        QGridLayout *grid = section.part == ReportSection::Part::Main ? main : tables;
        grid->setVerticalSpacing(2);
        grid->addWidget(box, grid->count() / columns, grid->count() % columns);
        m_sections.emplace_back(section, box);
    }
    column->addLayout(main);
    column->addSpacing(8);
    column->addWidget(m_appendix);
    column->addWidget(appendix);
    appendix->setEnabled(false);
    connect(m_appendix, &QCheckBox::toggled, appendix, &QWidget::setEnabled);
    return column;
}

void ReportDialog::setCover(const ReportCover &cover)
{
    m_title->setText(cover.title);
    m_author->setText(cover.author);
    m_conclusion->setPlainText(cover.conclusion);
}

void ReportDialog::setExhibits(std::vector<Exhibit> exhibits, const Capture &capture)
{
    m_exhibits = std::move(exhibits);
    m_added->clear();
    for (const Exhibit &exhibit : m_exhibits)
        (new QListWidgetItem(titleOf(exhibit, capture), m_added))->setCheckState(Qt::Checked);
    static_cast<QFormLayout *>(layout())->setRowVisible(m_added, !m_exhibits.empty());
}

ReportChoice ReportDialog::choice() const
{
    ReportChoice choice{toPath(fileName()),
                        m_selected && m_selection->isChecked() ? *m_selected : TimeRange::all()};
    std::vector<std::string> &keys = choice.sections.emplace();
    for (const auto &[section, box] : m_sections) {
        if (box->isChecked() && box->isEnabled())
            keys.push_back(section.key);
    }
    choice.cover = {m_title->text().trimmed(), m_author->text().trimmed(),
                    m_conclusion->toPlainText().trimmed()};
    for (int row = 0; row < m_added->count(); ++row) {
        if (m_added->item(row)->checkState() == Qt::Checked)
            choice.exhibits.push_back(m_exhibits[static_cast<std::size_t>(row)]);
    }
    return choice;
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
