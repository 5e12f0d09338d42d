#include "ui/platform/network.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <poll.h>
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

void allow_quick_restart(int socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

Connection::Connection(int socket, std::chrono::steady_clock::time_point deadline)
    : socket_(socket), deadline_(deadline) {
    sockaddr_in address{};
    if (socklen_t size = sizeof address; getpeername(socket, reinterpret_cast<sockaddr*>(&address), &size) == 0) {
        peer_ = dotted_address(address);
    }
}

Connection::~Connection() {
    close(socket_);
}

bool Connection::wait_for(short events) const {
    while (true) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline_ - std::chrono::steady_clock::now());
        if (left.count() <= 0) {
            return false;
        }
        if (pollfd waiting{socket_, events, 0}; poll(&waiting, 1, static_cast<int>(left.count())) > 0) {
            return true;
        }
    }
}

std::ptrdiff_t Connection::receive(std::span<char> bytes) {
    return wait_for(POLLIN) ? recv(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT) : -1;
}

std::ptrdiff_t Connection::send(std::span<const char> bytes) {
    return wait_for(POLLOUT) ? ::send(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL) : -1;
}

void Connection::finish() {
    shutdown(socket_, SHUT_WR);
    std::array<char, 4096> unread{};
    for (int blocks = 0; blocks < 16 && receive(unread) > 0; ++blocks) {
    }
}

void Connection::cut() {
    shutdown(socket_, SHUT_RDWR);
}

}  // namespace molus
