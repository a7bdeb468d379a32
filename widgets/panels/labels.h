#pragma once

#include <QLabel>

namespace cpt {

enum class Tone : std::uint8_t { Normal, Muted, Violation, Doubt };

/// Makes a label that never treats its text as markup, and so can safely show text from a capture.
QLabel *makePlainLabel(Tone tone = Tone::Normal, const QString &text = {});

/// Makes a plain label that wraps.
QLabel *makeParagraph(Tone tone = Tone::Normal, const QString &text = {},
                      Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);
/// Makes a plain label in bold, at `scale` times the usual size.
QLabel *makeHeading(const QString &text, double scale = 1, Tone tone = Tone::Normal);

void setTone(QWidget &widget, Tone tone);

/// A widget loses its tone with a new theme or a new parent.
void restoreTone(QWidget &widget);

/// These functions escape `plain` and mark it as rich text, since a tooltip would otherwise guess.
QString asToolTip(const QString &plain);
QString asUnwrappedToolTip(const QString &plain);

/// Escapes the ampersands, which a menu or a button would take for mnemonics.
QString menuText(QString plain);

} // namespace cpt
