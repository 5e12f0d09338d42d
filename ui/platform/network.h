#pragma once

#include <span>
#include <string>
#include <vector>

namespace molus {

/// This machine's IPv4 addresses: those that a phone is likeliest to reach first, and loopback last.
[[nodiscard]] std::vector<std::string> own_addresses();

/// Cryptographically secure. Throws std::system_error.
void fill_with_random(std::span<unsigned char> bytes);

}  // namespace molus
