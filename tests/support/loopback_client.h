#pragma once

#include <map>
#include <string>

namespace molus {

/// A bare connection to a test's own server, which can be as slow or as wrong as the test likes.
class LoopbackSocket {
public:
    explicit LoopbackSocket(int port);
    ~LoopbackSocket();
    LoopbackSocket(const LoopbackSocket&) = delete;
    LoopbackSocket& operator=(const LoopbackSocket&) = delete;

    bool send(std::string_view bytes) const;
    [[nodiscard]] std::string read_to_end() const;

private:
    int socket_;
};

struct HttpCall {
    std::string path;
    std::string token;
    std::string body;  ///< Makes it a POST.
    std::map<std::string, std::string> headers;
};

struct HttpReply {
    int status = 0;  ///< 0 if there was no reply.
    std::string head;
    std::string body;
};

/// As the phones' page would make it, but for the headers given.
HttpReply http_call(int port, HttpCall call);
/// The token, or nothing if the seat was refused.
[[nodiscard]] std::string take_seat(int port, const std::string& name);

}  // namespace molus
