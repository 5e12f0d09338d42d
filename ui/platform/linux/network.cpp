#include "ui/platform/network.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace molus {
namespace {

std::string dotted_address(const sockaddr_in& address) {
    std::array<char, INET_ADDRSTRLEN> text{};
    return inet_ntop(AF_INET, &address.sin_addr, text.data(), text.size()) != nullptr ? text.data() : "";
}

/// Wi-Fi, then cable, then bridges and tunnels, then loopback.
int rank_of_interface(const ifaddrs& interface) {
    const std::string_view name = interface.ifa_name;
    if ((interface.ifa_flags & IFF_LOOPBACK) != 0) {
        return 3;
    }
    if (name.starts_with("wl")) {
        return 0;
    }
    return name.starts_with("en") || name.starts_with("eth") ? 1 : 2;
}

}  // namespace

std::vector<std::string> own_addresses() {
    ifaddrs* interfaces = nullptr;
    if (getifaddrs(&interfaces) != 0) {
        return {"127.0.0.1"};
    }
    std::vector<std::pair<int, std::string>> ranked;
    for (const ifaddrs* at = interfaces; at != nullptr; at = at->ifa_next) {
        if (at->ifa_addr != nullptr && at->ifa_addr->sa_family == AF_INET && (at->ifa_flags & IFF_UP) != 0) {
            ranked.emplace_back(rank_of_interface(*at), dotted_address(*reinterpret_cast<sockaddr_in*>(at->ifa_addr)));
        }
    }
    freeifaddrs(interfaces);
    std::ranges::sort(ranked);
    std::vector<std::string> addresses(ranked.size());
    std::ranges::transform(ranked, addresses.begin(), [](const auto& entry) { return entry.second; });
    return addresses;
}

void fill_with_random(std::span<unsigned char> bytes) {
    if (getentropy(bytes.data(), bytes.size()) != 0) {
        throw std::system_error(errno, std::generic_category(), "getentropy");
    }
}

}  // namespace molus
