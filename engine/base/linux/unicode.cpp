#include "engine/base/unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <stdexcept>

namespace molus {
namespace {

constexpr UChar32 left_out = U_SENTINEL;

/// Replaces each code point, and then normalises.
std::string mapped(std::string_view text, UChar32 (*replacement)(UChar32),
                   const icu::Normalizer2* (*normal_form)(UErrorCode&)) {
    const icu::UnicodeString given = icu::UnicodeString::fromUTF8(text);
    icu::UnicodeString replaced;
    for (int at = 0; at < given.length(); at = given.moveIndex32(at, 1)) {
        if (const UChar32 point = replacement(given.char32At(at)); point != left_out) {
            replaced.append(point);
        }
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* normaliser = normal_form(status);
    if (U_FAILURE(status)) {
        throw std::runtime_error(u_errorName(status));
    }
    std::string result;
    return normaliser->normalize(replaced, status).toUTF8String(result);
}

UChar32 plain_form(UChar32 point) {
    if (u_isUWhiteSpace(point) || u_charType(point) == U_CONTROL_CHAR) {
        return ' ';
    }
    // Emoji and some scripts are spelt with joiners.
    const bool joins =
        u_hasBinaryProperty(point, UCHAR_JOIN_CONTROL) || u_hasBinaryProperty(point, UCHAR_GRAPHEME_EXTEND);
    return u_charType(point) == U_FORMAT_CHAR && !joins ? left_out : point;
}

}  // namespace

std::optional<std::string> decoded(std::string_view bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const auto size = static_cast<int>(bytes.size());
    int mark_size = 0;
    const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, &mark_size, &status);
    const icu::LocalUConverterPointer converter(ucnv_open(marked != nullptr ? marked : "UTF-8", &status));
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    const icu::UnicodeString text(bytes.data() + mark_size, size - mark_size, converter.getAlias(), status);
    std::string result;
    return U_SUCCESS(status) || bytes.empty() ? std::optional(text.toUTF8String(result)) : std::nullopt;
}

std::string normalised(std::string_view text) {
    return mapped(text, plain_form, icu::Normalizer2::getNFCInstance);
}

std::string case_folded(std::string_view text) {
    const auto hyphen_for_dash = [](UChar32 point) { return u_hasBinaryProperty(point, UCHAR_DASH) ? '-' : point; };
    return mapped(text, hyphen_for_dash, icu::Normalizer2::getNFKCCasefoldInstance);
}

}  // namespace molus
