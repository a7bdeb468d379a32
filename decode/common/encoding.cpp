#include "decode/common/encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <array>
#include <new>
#include <span>

namespace cpt {
namespace {

/// With these encodings built in, ICU fails only for lack of memory.
void checkIcu(UErrorCode status)
{
    if (U_FAILURE(status))
        throw std::bad_alloc();
}

} // namespace

std::string encodingOf(std::string_view start)
{
    constexpr std::size_t probeBytes = 32;
    constexpr std::int32_t leastConfidence = 30; // Any bytes score 10, and one stray zero 20.
    start = start.substr(0, probeBytes);

    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), start.data(), static_cast<std::int32_t>(start.size()),
                   &status);
    std::int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch *match : std::span(matches, static_cast<std::size_t>(count))) {
        const char *name = ucsdet_getName(match, &status);
        if (std::string_view(name).starts_with("UTF-16")
            && ucsdet_getConfidence(match, &status) >= leastConfidence)
            return name;
    }
    return kUtf8;
}

Transcoder::Transcoder(const std::string &from, const std::string &to)
    : m_from(open(from)), m_to(open(to)), m_isSame(from == to)
{
}

Transcoder::Converter Transcoder::open(const std::string &encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    Converter converter(ucnv_open(encoding.c_str(), &status), ucnv_close);
    checkIcu(status);
    return converter;
}

void Transcoder::append(std::string &text, std::string_view piece)
{
    if (m_isSame || piece.empty()) {
        text += piece;
        return;
    }
    // No byte becomes more than two, and a character may be left over from the piece before.
    const std::size_t start = text.size();
    text.resize(start + 2 * piece.size() + 2 * std::size_t{U8_MAX_LENGTH});
    char *target = text.data() + start;
    const char *source = piece.data();
    std::array<UChar, 1024> pivot{};
    UChar *pivotSource = pivot.data();
    UChar *pivotTarget = pivot.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(m_to.get(), m_from.get(), &target, text.data() + text.size(), &source,
                   source + piece.size(), pivot.data(), &pivotSource, &pivotTarget,
                   pivot.data() + pivot.size(), false, false, &status);
    checkIcu(status);
    text.resize(static_cast<std::size_t>(target - text.data()));
}

} // namespace cpt
