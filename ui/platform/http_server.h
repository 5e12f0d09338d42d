#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <string>

namespace molus {

struct HttpRequest {
    std::string peer;  ///< The client's address.
    std::string method;
    std::string path;
    std::map<std::string, std::string> query;
    std::map<std::string, std::string> headers;  ///< By their names in lower case.
    std::string body;
};

struct HttpResponse {
    int status = 200;
    std::map<std::string, std::string> headers;
    std::string body;
};

/// Far above what the phones' page needs: it asks twice a second, and its largest request is three cards.
struct HttpLimits {
    std::size_t body_bytes = 4096;
    std::size_t request_bytes = 16384;  ///< Headers included.
    std::chrono::milliseconds connection_time{5000};
    /// Beyond either, the oldest connection makes way for a new one.
    std::size_t connections = 32;
    std::size_t connections_of_one_address = 12;
    double requests_a_second = 20;  ///< For one address, as is the burst. The handler enforces these two.
    double burst = 120;
};

/// Serves one request per connection, on its own thread, for as long as it lives. A slow client can't block it.
class HttpServer {
public:
    using Handler = std::function<HttpResponse(const HttpRequest&)>;

    /// Takes another port if this one is 0 or in use. Throws InputError if it can't listen on the IPv4 address.
    HttpServer(const std::string& address, int port, const HttpLimits& limits);
    ~HttpServer();

    [[nodiscard]] int port() const;
    /// Call it once. Until then clients wait.
    void start(Handler handler);

private:
    class Daemon;
    std::unique_ptr<Daemon> daemon_;
};

}  // namespace molus
