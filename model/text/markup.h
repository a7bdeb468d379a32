#pragma once

#include <QByteArray>

namespace cpt::text {

/// Returns `document`, which is UTF-8, with U+FFFD in place of each character that XML forbids.
/// Such characters cannot be escaped.
QByteArray withLegalCharacters(const QByteArray &document);

} // namespace cpt::text
