#pragma once

#include <QByteArray>

namespace cpt::text {

/// `document`, which is UTF-8, with U+FFFD in place of each character that XML forbids. Those
/// cannot be escaped.
QByteArray withLegalCharacters(const QByteArray &document);

} // namespace cpt::text
