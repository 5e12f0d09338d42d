#include "tests/support/loopback_client.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

namespace molus {

LoopbackSocket::LoopbackSocket(int port) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const timeval patience{.tv_sec = 90};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    // A failure shows in the first `send`.
    static_cast<void>(connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address));
}

LoopbackSocket::~LoopbackSocket() {
    close(socket_);
}

bool LoopbackSocket::send(std::string_view bytes) const {
    return ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

std::string LoopbackSocket::read_to_end() const {
    std::string bytes;
    std::array<char, 4096> block{};
    for (ssize_t count = 0; (count = recv(socket_, block.data(), block.size(), 0)) > 0;) {
        bytes.append(block.data(), count);
    }
    return bytes;
}

HttpReply http_call(int port, HttpCall call) {
    call.headers.insert({{"Host", "127.0.0.1:" + std::to_string(port)},
                         {"Authorization", "Bearer " + call.token},
                         {"Content-Type", "application/json"},
                         {"Content-Length", std::to_string(call.body.size())}});
    std::string request = (call.body.empty() ? "GET " : "POST ") + call.path + " HTTP/1.1\r\n";
    for (const auto& [name, value] : call.headers) {
        request.append(name).append(": ").append(value).append("\r\n");
    }
    const LoopbackSocket connection(port);
    connection.send(request + "\r\n" + call.body);
    const std::string reply = connection.read_to_end();
    const std::size_t gap = reply.find("\r\n\r\n");
    if (gap == std::string::npos) {
        return {};
    }
    return {std::stoi(reply.substr(reply.find(' '))), reply.substr(0, gap), reply.substr(gap + 4)};
}

std::string take_seat(int port, const std::string& name) {
    constexpr std::string_view before = R"({"token":")";
    const std::string body = http_call(port, {.path = "/api/take", .body = R"({"name":")" + name + "\"}"}).body;
    return body.starts_with(before) ? body.substr(before.size(), body.rfind('"') - before.size()) : "";
}

}  // namespace molus
