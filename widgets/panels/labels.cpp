#include "widgets/panels/labels.h"

#include "widgets/theme.h"

#include <QGuiApplication>

namespace cpt {

QLabel *makePlainLabel(Tone tone, const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    label->setText(text);
    setTone(*label, tone);
    return label;
}

QLabel *makeParagraph(Tone tone, const QString &text, Qt::Alignment alignment)
{
    QLabel *label = makePlainLabel(tone, text);
    label->setWordWrap(true);
    label->setAlignment(alignment);
    return label;
}

QLabel *makeHeading(const QString &text, double scale, Tone tone)
{
    QLabel *label = makePlainLabel(tone, text);
    label->setFont(scaledFont(label->font(), scale, QFont::DemiBold));
    return label;
}

void setTone(QWidget &widget, Tone tone)
{
    const Theme theme = Theme::matching(QGuiApplication::palette());
    const QColor doubt = theme.doubt.darker(theme.canvas.lightness() > 128 ? 130 : 100);
    const std::array colours{theme.text, theme.mutedText, theme.violation, doubt};
    QPalette palette = widget.palette();
    palette.setColor(widget.foregroundRole(), colours[indexOf(tone)]);
    widget.setPalette(palette);
    widget.setProperty("tone", static_cast<int>(tone));
}

void restoreTone(QWidget &widget)
{
    if (const QVariant tone = widget.property("tone"); tone.isValid())
        setTone(widget, static_cast<Tone>(tone.toInt()));
}

QString asToolTip(const QString &plain)
{
    return plain.isEmpty() ? plain : QStringLiteral("<p>%1</p>").arg(plain.toHtmlEscaped());
}

QString asUnwrappedToolTip(const QString &plain)
{
    return plain.isEmpty()
        ? plain
        : QStringLiteral("<p style='white-space:pre'>%1</p>").arg(plain.toHtmlEscaped());
}

QString menuText(QString plain)
{
    return plain.replace(u'&', QStringLiteral("&&"));
}

} // namespace cpt
