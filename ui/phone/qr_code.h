#pragma once

#include <string>
#include <vector>

namespace molus {

/// Draw it dark on light, with a light margin of four modules.
struct QrCode {
    int side = 0;
    std::vector<bool> modules;  ///< Row by row.

    [[nodiscard]] bool is_dark(int x, int y) const { return modules[y * side + x]; }
    bool operator==(const QrCode&) const = default;
};

[[nodiscard]] QrCode qr_code_of(const std::string& text);

}  // namespace molus
