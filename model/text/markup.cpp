#include "model/text/markup.h"

#include <QString>

namespace cpt::text {

QByteArray withLegalCharacters(const QByteArray &document)
{
    QString letters = QString::fromUtf8(document); // This replaces lone surrogates.
    for (QChar &letter : letters) {
        const char16_t code = letter.unicode();
        if (code >= 0xFFFE || (code < u' ' && code != u'\t' && code != u'\n' && code != u'\r'))
            letter = QChar::ReplacementCharacter;
    }
    return letters.toUtf8();
}

} // namespace cpt::text
