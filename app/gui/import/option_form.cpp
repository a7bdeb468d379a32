#include "app/gui/import/option_form.h"

#include "app/gui/import/wording.h"
#include "app/session/paths.h"
#include "decode/common/format.h"
#include "model/core/typed.h"
#include "model/text/numbers.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace cpt {
namespace {

constexpr QStringView kBetweenFiles = u"; ";

void choose(QComboBox &box, std::string_view name)
{
    box.setCurrentIndex(std::max(0, box.findData(text::from(name).toLower())));
}

} // namespace

OptionForm::OptionForm(const DecodeOptions &initial, QWidget *parent)
    : QWidget(parent),
      m_initial(initial),
      m_format(new QComboBox),
      m_traceIds(new QLineEdit),
      m_clockRate(new QLineEdit),
      m_board(new QComboBox),
      m_symbols(new QLineEdit)
{
    m_format->addItem(tr("Detect"), QString());
    for (const std::string_view name : allFormatNames())
        m_format->addItem(ImportWording::formatName(name), text::from(name));
    m_format->setMaxVisibleItems(m_format->count());
    choose(*m_format, initial.format);

    m_board->addItem(tr("None"), QString());
    for (const std::string_view name : kBoardNames) {
        const QString word = text::from(name);
        m_board->addItem(word.first(1).toUpper() + word.sliced(1), word);
    }
    choose(*m_board, initial.board);

    QStringList ids;
    for (const TraceIdOption &id : initial.traceIds)
        ids << text::from(spellingOf(id));
    m_traceIds->setText(ids.join(u", "));
    m_traceIds->setPlaceholderText(tr("All, or such as 0x20:stm"));

    if (const auto hz = clockHzOf(initial))
        m_clockRate->setText(text::from(spellRate(*hz)));
    m_clockRate->setPlaceholderText(tr("Such as 100 MHz"));

    QStringList files;
    for (const Path &file : initial.symbolFiles)
        files << toQString(file);
    m_symbols->setText(files.join(kBetweenFiles));
    m_symbols->setPlaceholderText(tr("An ELF file or a System.map"));
    auto *browse = new QToolButton;
    browse->setText(tr("Browse…"));
    connect(browse, &QToolButton::clicked, this, &OptionForm::browseSymbols);

    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    const auto addRow = [&](const QString &title, QWidget *field, QWidget *beside = nullptr) {
        auto *label = new QLabel(title);
        label->setBuddy(field);
        field->setAccessibleName(QString(title).remove(u'&'));
        auto *row = new QHBoxLayout;
        row->addWidget(field, 1);
        if (beside)
            row->addWidget(beside);
        form->addRow(label, row);
    };
    addRow(tr("&Format"), m_format);
    addRow(tr("&Trace ids"), m_traceIds);
    addRow(tr("C&lock rate"), m_clockRate);
    addRow(tr("&Board"), m_board);
    addRow(tr("&Symbols"), m_symbols, browse);

    for (QComboBox *box : {m_format, m_board})
        connect(box, &QComboBox::currentIndexChanged, this, &OptionForm::changed);
    for (QLineEdit *line : {m_traceIds, m_clockRate, m_symbols})
        connect(line, &QLineEdit::textChanged, this, &OptionForm::changed);
}

QString OptionForm::readInto(DecodeOptions &options) const
{
    options.format = m_format->currentData().toString().toStdString();
    options.board = m_board->currentData().toString().toStdString();

    options.symbolFiles.clear();
    for (const QString &file :
         m_symbols->text().trimmed().split(kBetweenFiles.toString(), Qt::SkipEmptyParts))
        options.symbolFiles.push_back(toPath(file.trimmed()));

    options.traceIds.clear();
    static const QRegularExpression separator(QStringLiteral(R"([,;\s]+)"));
    for (const QString &word : m_traceIds->text().split(separator, Qt::SkipEmptyParts)) {
        const auto id = TraceIdOption::parse(word.toStdString());
        if (!id)
            return tr("A trace id runs from 1 to 0x6f, and may have :stm or :itm after it.");
        options.traceIds.push_back(*id);
    }

    const std::string rate = m_clockRate->text().trimmed().toStdString();
    const std::optional<std::uint64_t> hz = parseRate(rate);
    // A rate that the user types is meant for this capture, unlike the folder's default rate.
    const bool isTyped = hz && (hz != clockHzOf(m_initial) || m_clockRate->isModified());
    options.tick = hz ? std::optional(TickScale::ofRate(*hz)) : std::nullopt;
    options.tickOverrules = isTyped || m_initial.tickOverrules;
    options.rates = isTyped ? std::vector<RateOption>() : m_initial.rates;
    if (const auto readings = interpretationsOf(rate))
        return tr("The comma may start a fraction or separate thousands. Write %1 or %2.")
            .arg(text::from(readings->first), text::from(readings->second));
    if (!hz && !rate.empty())
        return tr("The clock rate is a whole number of hertz, such as 100 MHz or 32.768 kHz.");
    return {};
}

void OptionForm::focusClockRate()
{
    m_clockRate->setFocus();
}

void OptionForm::browseSymbols()
{
    const QStringList files = QFileDialog::getOpenFileNames(this, tr("Choose Symbol Files"));
    if (!files.isEmpty())
        m_symbols->setText(files.join(kBetweenFiles));
}

} // namespace cpt
