#include "app/gui/import/option_form.h"

#include "app/gui/import/wording.h"
#include "app/session/paths.h"
#include "decode/format.h"
#include "widgets/text/numbers.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

#include <cmath>

namespace cpt {
namespace {

constexpr QStringView kBetweenFiles = u"; ";

/// Reads "100 MHz", "32.768k" or "100e6". A comma could group digits or start a fraction, so it is
/// refused.
std::optional<std::uint64_t> parseRate(const QString &words)
{
    static const QRegularExpression form(QStringLiteral(R"(^([\d.e+]+)\s*([kmg]?)(hz)?$)"));
    const QRegularExpressionMatch match = form.match(words.trimmed().toLower());
    const QString prefix = match.captured(2);
    const auto thousands = prefix.isEmpty() ? 0 : QStringLiteral("kmg").indexOf(prefix) + 1;
    const double hz = match.captured(1).toDouble() * std::pow(1000, thousands);
    if (hz < 1 || hz > kMostClockHz || std::abs(hz - std::round(hz)) > 1e-3)
        return std::nullopt;
    return static_cast<std::uint64_t>(std::llround(hz));
}

QString rateInWords(std::uint64_t hz)
{
    constexpr std::uint64_t mega = 1'000'000;
    return hz % mega == 0 ? QStringLiteral("%1 MHz").arg(hz / mega)
                          : QStringLiteral("%1 Hz").arg(hz);
}

void choose(QComboBox &box, std::string_view name)
{
    box.setCurrentIndex(std::max(0, box.findData(text::from(name).toLower())));
}

} // namespace

OptionForm::OptionForm(const DecodeOptions &initial, QWidget *parent)
    : QWidget(parent),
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
        m_clockRate->setText(rateInWords(*hz));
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

    options.tick.reset();
    if (const auto hz = parseRate(m_clockRate->text()))
        options.tick = TickScale::ofRate(*hz);
    else if (!m_clockRate->text().trimmed().isEmpty())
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
