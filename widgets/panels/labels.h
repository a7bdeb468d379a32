#pragma once

#include <QLabel>

namespace cpt {

enum class Tone : std::uint8_t { Normal, Muted, Violation };

/// A label that never takes its text for markup, and so may show what a capture says.
QLabel *makePlainLabel(Tone tone = Tone::Normal, const QString &text = {});

void setTone(QWidget &widget, Tone tone);

} // namespace cpt
