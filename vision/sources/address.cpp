#include "vision/sources/address.h"

#include <algorithm>
#include <filesystem>
#include <regex>

namespace molus {
namespace {

constexpr std::size_t npos = std::string::npos;

std::size_t after_scheme(const std::string& name) {
    return is_url(name) ? name.find("://") + 3 : 0;
}

bool has_password_before_host(const std::string& name) {
    const std::size_t at = name.rfind('@');
    return at != npos && name.find(':', after_scheme(name)) < at;
}

}  // namespace

bool is_url(const std::string& name) {
    const std::size_t end = name.find("://");
    return end != npos && end > 0 && name.find('/') > end;
}

std::string without_file_scheme(const std::string& name) {
    return name.starts_with("file://") ? name.substr(after_scheme(name)) : name;
}

bool lacks_scheme(const std::string& name) {
    // A host with a port, or four numbers; perhaps with a user before it and a path after it.
    static const std::regex address(R"(([^/@]+@)?([\w.-]+:\d+|\d+(\.\d+){3})(/.*)?)");
    constexpr std::size_t longest = 500;  // The matcher recurses.
    return has_password_before_host(name) || name.find('=', name.find('?')) != npos ||
           (name.size() <= longest && std::regex_match(name, address));
}

std::string without_password(const std::string& name) {
    if (std::error_code ignored; !is_url(name) && (!lacks_scheme(name) || std::filesystem::exists(name, ignored))) {
        return name;
    }
    const std::string scheme = name.substr(0, after_scheme(name));
    const std::size_t at = name.rfind('@');
    const std::size_t host = at == npos ? scheme.size() : at + 1;
    const std::size_t parameters = name.find_first_of("?#;&=");
    if (parameters < host) {
        return scheme + "…";  // Either side of the @ may be the secret.
    }
    return scheme + name.substr(host, parameters - host) + (parameters == npos ? "" : "…");
}

std::string with_stars(std::string typed) {
    const std::string plain = typed;
    const auto hide = [&](std::size_t after, std::size_t end) {
        if (after < std::min(end, typed.size())) {
            std::fill(typed.begin() + after + 1, typed.begin() + std::min(end, typed.size()), '*');
        }
    };
    const std::size_t colon = plain.find(':', after_scheme(plain));
    const std::size_t after_digits = colon == npos ? npos : plain.find_first_not_of("0123456789", colon + 1);
    if (has_password_before_host(plain) || (after_digits != npos && plain[after_digits] != '/')) {
        hide(colon, plain.rfind('@'));
    }
    hide(plain.find('='), npos);
    return typed;
}

}  // namespace molus
