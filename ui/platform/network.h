#pragma once

#include <chrono>
#include <span>
#include <string>
#include <vector>

namespace molus {

/// This machine's IPv4 addresses: those that a phone is likeliest to reach first, and loopback last.
[[nodiscard]] std::vector<std::string> own_addresses();

/// From the system's source for keys. Throws std::system_error.
void fill_with_random(std::span<unsigned char> bytes);

/// Lets a listening socket take over a port that has just been given up, but never share one that is in use.
void allow_quick_restart(int socket);

/// Owns an accepted socket. Nothing waits beyond the deadline, however slowly the other side goes.
class Connection {
public:
    Connection(int socket, std::chrono::steady_clock::time_point deadline);
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    [[nodiscard]] int socket() const { return socket_; }
    [[nodiscard]] const std::string& peer() const { return peer_; }

    /// Both give the number of bytes, or -1.
    std::ptrdiff_t receive(std::span<char> bytes);
    std::ptrdiff_t send(std::span<const char> bytes);
    /// Ends the reply, and drops a little unread input so that closing does not destroy the reply on its way.
    void finish();
    /// From any thread: makes every call fail at once.
    void cut();

private:
    [[nodiscard]] bool wait_for(short events) const;

    int socket_;
    std::chrono::steady_clock::time_point deadline_;
    std::string peer_;
};

}  // namespace molus
