#pragma once

#include <string>

namespace molus {

[[nodiscard]] bool is_url(const std::string& name);
/// The path of a "file://" address, and any other name unchanged.
[[nodiscard]] std::string without_file_scheme(const std::string& name);
/// Whether it looks like a stream's address with the "http://" left out.
[[nodiscard]] bool lacks_scheme(const std::string& name);

/// A name that is fit for messages. An address loses its user, its password and its parameters, since any
/// parameter may hold a camera's secret.
[[nodiscard]] std::string without_password(const std::string& name);
/// An address that is still being typed, with stars for whatever may turn out to be secret.
[[nodiscard]] std::string with_stars(std::string typed);

}  // namespace molus
