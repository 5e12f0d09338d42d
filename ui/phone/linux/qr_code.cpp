#include "ui/phone/qr_code.h"

#include <qrcodegen.hpp>

namespace molus {

QrCode qr_code_of(const std::string& text) {
    const auto encoded = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    QrCode code{.side = encoded.getSize()};
    for (int y = 0; y < code.side; ++y) {
        for (int x = 0; x < code.side; ++x) {
            code.modules.push_back(encoded.getModule(x, y));
        }
    }
    return code;
}

}  // namespace molus
