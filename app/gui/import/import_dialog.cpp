#include "app/gui/import/import_dialog.h"

#include "app/gui/import/option_form.h"
#include "app/gui/import/port_table.h"
#include "app/gui/import/wording.h"
#include "app/session/cache.h"
#include "app/session/paths.h"
#include "widgets/controls.h"
#include "widgets/panels/labels.h"
#include "widgets/panels/table_view.h"

#include <QCheckBox>
#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QScreen>

namespace cpt {
namespace {

constexpr std::chrono::milliseconds kTypingPause(150);

} // namespace

ImportDialog::ImportDialog(Runner &runner, ResolvedRequest request, ImportQuestion question,
                           QWidget *parent)
    : QDialog(parent),
      m_runner(runner),
      m_request(std::move(request)),
      m_inTicks(question == ImportQuestion::ClockRate),
      m_headline(makeHeading(tr("Reading the start…"), 1.35)),
      m_advice(makeParagraph(Tone::Muted, {}, Qt::AlignTop)),
      m_form(new OptionForm(m_request.import.options)),
      m_findings(makeParagraph(Tone::Normal, {}, Qt::AlignTop)),
      m_problems(makeParagraph(Tone::Muted, {}, Qt::AlignTop)),
      m_ports(new PortTable(m_request.import.options.channels)),
      m_rows(new TableView(tr("Preview"))),
      m_remember(new QCheckBox)
{
    setWindowTitle(tr("Import %1").arg(QDir(toQString(m_request.import.inputs.front())).dirName()));
    const Path &config = m_request.config.path;
    const QString configName =
        config.empty() ? toQString(kConfigName) : toQString(config.filename());
    m_remember->setText(tr("&Remember in %1").arg(menuText(configName)));
    m_remember->setEnabled(!config.empty());

    auto *buttons = makeButtons(*this, QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setIcon({});
    m_open = buttons->addButton(tr("&Open"), QDialogButtonBox::AcceptRole);
    arrange(buttons);
    m_open->setDefault(true);
    if (question == ImportQuestion::ClockRate)
        m_form->focusClockRate();

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ImportDialog::startPreview);
    connect(m_form, &OptionForm::changed, this, &ImportDialog::onChange);
    connect(m_ports, &PortTable::changed, this, &ImportDialog::onChange);
    m_form->readInto(m_request.import.options);
    startPreview();
}

ImportAnswers ImportDialog::answers() const
{
    return {m_request.import.options, m_inTicks, m_remember->isChecked()};
}

void ImportDialog::arrange(QWidget *buttons)
{
    m_rows->setFrameShape(m_ports->frameShape());
    m_rows->horizontalHeader()->setStretchLastSection(true);
    m_ports->hide();

    auto *found = new QVBoxLayout;
    found->addWidget(makeHeading(tr("Found")));
    found->addWidget(m_findings);
    found->addWidget(m_problems, 1);

    auto *top = new QHBoxLayout;
    top->addWidget(m_form, 4, Qt::AlignTop);
    top->addSpacing(20);
    top->addLayout(found, 5);

    const Path &config = m_request.config.path;
    QLabel *reach = makePlainLabel(Tone::Muted, tr("It applies to every capture in its folder."));
    if (config.filename() != kConfigName)
        reach->clear();
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_remember);
    bottom->addWidget(reach, 1);
    bottom->addWidget(buttons);
    m_remember->setToolTip(asUnwrappedToolTip(toQString(config)));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(8);
    layout->addWidget(m_headline);
    layout->addWidget(m_advice);
    layout->addSpacing(6);
    layout->addLayout(top);
    layout->addSpacing(6);
    layout->addWidget(m_ports, 2);
    layout->addWidget(m_rows, 3);
    layout->addSpacing(4);
    layout->addLayout(bottom);
    resize(QSize(940, 700).boundedTo(screen()->availableSize() * 0.9));
}

void ImportDialog::onChange()
{
    m_runner.cancel({this});
    m_settled = false;
    DecodeOptions &options = m_request.import.options;
    options.channels = m_ports->options();
    const QString mistake = m_form->readInto(options);
    m_open->setEnabled(mistake.isEmpty());
    if (options.tick)
        m_open->setText(tr("&Open"));
    m_pause.start(kTypingPause);
}

void ImportDialog::startPreview()
{
    if (const QString mistake = m_form->readInto(m_request.import.options); !mistake.isEmpty()) {
        m_advice->setText(mistake);
        setTone(*m_advice, Tone::Violation);
        m_settled = true;
        return;
    }
    m_runner.query(
        {this}, Runner::Alone(),
        [this, request = m_request.import](const Runner::Task &task) {
            return [this, preview = previewOf(request, Cache().folder(), task.cancellation())] {
                present(preview);
                m_settled = true;
            };
        },
        [this](const QString &message) {
            m_advice->setText(message);
            m_settled = true;
        });
}

void ImportDialog::present(const Preview &preview)
{
    const ImportQuestion question = questionIn(preview);
    m_headline->setText(ImportWording::headline(question, preview));
    m_advice->setText(ImportWording::advice(question, preview));
    setTone(*m_advice,
            preview.failure && question == ImportQuestion::None ? Tone::Violation : Tone::Muted);
    m_findings->setText(ImportWording::findings(preview));
    m_problems->setText(ImportWording::problems(preview, m_request.import.inputs));
    m_ports->setPreview(preview);
    m_ports->setVisible(m_ports->rowCount() > 0);
    m_rows->setTable(ImportWording::table(preview), preview.catalog.timeScale());

    m_inTicks = preview.catalog.timeBase == TimeBase::Ticks;
    m_open->setText(m_inTicks ? tr("&Open with Ticks") : tr("&Open"));
    const bool mayHoldMore =
        preview.isPartial && (!preview.failure || question == ImportQuestion::Format);
    m_open->setEnabled(mayHoldMore || (preview.hasContent && !preview.failure));
}

} // namespace cpt
