#include "widgets/navigation/time_dialog.h"

#include "model/text/numbers.h"
#include "widgets/controls.h"
#include "widgets/panels/labels.h"

#include <QLineEdit>
#include <QLocale>
#include <QPushButton>
#include <QRegularExpression>

namespace cpt {

std::optional<Time> parseTime(QString words, Time origin, TimeScale scale)
{
    const QLocale locale;
    words.remove(QRegularExpression(QStringLiteral("(?<=\\d)%1(?=\\d{3}(?!\\d))")
                                        .arg(QRegularExpression::escape(locale.groupSeparator()))));
    words.replace(locale.decimalPoint(), QStringLiteral("."));
    words.replace(u'−', u'-').replace(u'µ', u'u').replace(u'μ', u'u');
    words = words.simplified().remove(u' ');
    if (scale != TimeBase::Nanoseconds) {
        words.remove(text::unitFor({}, scale).name);
        if (words.isEmpty() || !words.back().isDigit())
            return std::nullopt;
    }

    const bool relative = words.startsWith(u'+') || words.startsWith(u'-');
    if (words.startsWith(u'+') || words.startsWith(u'='))
        words.remove(0, 1);
    const std::optional<Duration> amount = parseDuration(words.toStdString());
    if (!amount || !TimeRange::all().contains(Time(*amount)))
        return std::nullopt;
    return (relative ? origin : scale.origin) + *amount;
}

TimeDialog::TimeDialog(const Capture &capture, Time origin, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Go to Time"));
    const TimeScale scale = capture.timeScale();
    auto *field = new QLineEdit;
    field->setAccessibleName(tr("Time"));
    field->setMinimumWidth(400);
    field->setPlaceholderText(scale == TimeBase::Nanoseconds ? tr("1.5 s, +200 us or -3 ms")
                                                             : tr("1500, +200 or -3"));
    QLabel *outcome = makePlainLabel(Tone::Muted);
    auto *buttons = makeButtons(*this, QDialogButtonBox::Cancel);
    QPushButton *go = buttons->addButton(tr("Go"), QDialogButtonBox::AcceptRole);
    go->setDefault(true);

    auto *column = new QVBoxLayout(this);
    column->addWidget(makePlainLabel(
        Tone::Normal,
        tr("A time, or + or - a distance from %1:").arg(text::instant(origin, scale))));
    column->addWidget(field);
    column->addWidget(outcome);
    column->addWidget(buttons);

    const auto read = [this, outcome, go, origin, scale,
                       span = capture.span](const QString &words) {
        const std::optional<Time> time = parseTime(words, origin, scale);
        m_time = time.value_or(origin);
        go->setEnabled(time && span.start <= m_time && m_time <= span.end);
        if (go->isEnabled())
            outcome->setText(tr("Goes to %1.").arg(text::instant(m_time, scale)));
        else if (time || words.isEmpty())
            outcome->setText(
                tr("The capture runs from %1 to %2.")
                    .arg(text::instant(span.start, scale), text::instant(span.end, scale)));
        else if (scale == TimeBase::Nanoseconds)
            outcome->setText(tr("Type a number, and then s, ms, us or ns."));
        else
            outcome->setText(tr("Type a number without a unit."));
    };
    read({});
    connect(field, &QLineEdit::textChanged, this, read);
}

} // namespace cpt
