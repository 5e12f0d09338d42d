#include "ui/platform/http_server.h"

#include "engine/base/input_error.h"

#if MOLUS_HAS_MICROHTTPD

#include <arpa/inet.h>
#include <microhttpd.h>

#include <algorithm>
#include <array>
#include <list>
#include <thread>
#include <utility>

#include "engine/base/text.h"

namespace molus {

class HttpServer::Daemon {
public:
    Daemon(const std::string& address, int port, const HttpLimits& limits) : limits_(limits) {
        if (!listen(address, port) && !listen(address, 0)) {
            throw InputError(translated("Can't serve phones on {}.", address));
        }
        port_ = MHD_get_daemon_info(daemon_.get(), MHD_DAEMON_INFO_BIND_PORT)->port;
    }

    [[nodiscard]] int port() const { return port_; }

    void start(Handler handler) {
        handler_ = std::move(handler);
        thread_ = std::jthread([this](const std::stop_token& stop) {
            constexpr int milliseconds_between_checks = 100;
            while (!stop.stop_requested()) {
                MHD_run_wait(daemon_.get(), milliseconds_between_checks);
                // The library has only an idle timeout, which a client that trickles bytes never reaches.
                for (Client& client : clients_) {
                    if (Clock::now() > client.deadline) {
                        client.disconnect();
                    }
                }
            }
        });
    }

private:
    using Clock = std::chrono::steady_clock;

    struct Client {
        int socket = -1;
        Clock::time_point deadline;
        HttpRequest request;
        bool is_disconnected = false;

        /// The library then sees the socket closed, and frees the connection.
        void disconnect() {
            shutdown(socket, SHUT_RDWR);
            is_disconnected = true;
        }
    };

    bool listen(const std::string& address, int port) {
        constexpr std::size_t memory_for_a_client = 256 << 10;
        sockaddr_in bind_address{.sin_family = AF_INET, .sin_port = htons(port)};
        if (inet_pton(AF_INET, address.c_str(), &bind_address.sin_addr) == 1) {
            daemon_.reset(MHD_start_daemon(MHD_USE_EPOLL | MHD_USE_SUPPRESS_DATE_NO_CLOCK, port, nullptr, nullptr,
                                           on_request, this, MHD_OPTION_SOCK_ADDR, &bind_address,
                                           MHD_OPTION_NOTIFY_CONNECTION, on_connection, this,
                                           MHD_OPTION_CONNECTION_MEMORY_LIMIT, memory_for_a_client, MHD_OPTION_END));
        }
        return daemon_ != nullptr;
    }

    static void on_connection(void* self, MHD_Connection* connection, void** client,
                              MHD_ConnectionNotificationCode what) {
        auto& daemon = *static_cast<Daemon*>(self);
        if (what == MHD_CONNECTION_NOTIFY_STARTED) {
            *client = &daemon.admit(connection);
        } else {
            daemon.clients_.remove_if([&](const Client& known) { return &known == *client; });
        }
    }

    Client& admit(MHD_Connection* connection) {
        const sockaddr* address = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
        std::array<char, INET_ADDRSTRLEN> peer{};
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(address)->sin_addr, peer.data(), peer.size());
        const auto make_room = [&](std::size_t most, const auto& is_counted) {
            if (std::cmp_greater_equal(std::ranges::count_if(clients_, is_counted), most)) {
                std::ranges::find_if(clients_, is_counted)->disconnect();
            }
        };
        make_room(limits_.connections_of_one_address,
                  [&](const Client& other) { return !other.is_disconnected && other.request.peer == peer.data(); });
        make_room(limits_.connections, [](const Client& other) { return !other.is_disconnected; });
        clients_.push_back(
            {.socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
             .deadline = Clock::now() + limits_.connection_time,
             .request = {.peer = peer.data()}});
        return clients_.back();
    }

    /// The library calls this with the head, then with each piece of the body, and once more at the end.
    static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path, const char* method,
                                 const char* /*version*/, const char* piece, std::size_t* piece_size, void** begun) {
        auto& daemon = *static_cast<Daemon*>(self);
        void* client = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
        HttpRequest& request = static_cast<Client*>(client)->request;
        try {
            if (std::exchange(*begun, client) == nullptr) {
                request.method = method;
                request.path = path;
                MHD_get_connection_values(connection, MHD_HEADER_KIND, keep_value, &request.headers);
                MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, keep_value, &request.query);
                const int status = daemon.size_error_status(connection, request);
                return status == 0 ? MHD_YES : send(connection, {status});
            }
            if (*piece_size > 0) {
                request.body.append(piece, std::exchange(*piece_size, 0));
                return request.body.size() <= daemon.limits_.body_bytes ? MHD_YES : MHD_NO;
            }
            return send(connection, daemon.handler_(request));
        } catch (const std::exception&) {
            return send(connection, {MHD_HTTP_INTERNAL_SERVER_ERROR});
        }
    }

    static MHD_Result keep_value(void* values, MHD_ValueKind /*kind*/, const char* name, const char* value) {
        static_cast<std::map<std::string, std::string>*>(values)->emplace(folded(name), value != nullptr ? value : "");
        return MHD_YES;
    }

    /// The status with which to turn a request away before its body is read, or 0.
    [[nodiscard]] int size_error_status(MHD_Connection* connection, const HttpRequest& request) const {
        const auto length = request.headers.find("content-length");
        const std::size_t body =
            length != request.headers.end() ? std::strtoull(length->second.c_str(), nullptr, 10) : 0;
        if (body > limits_.body_bytes) {
            return 413;
        }
        const std::size_t head =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size;
        return head + body > limits_.request_bytes || request.headers.contains("transfer-encoding") ? 400 : 0;
    }

    static MHD_Result send(MHD_Connection* connection, HttpResponse response) {
        MHD_Response* reply =
            MHD_create_response_from_buffer(response.body.size(), response.body.data(), MHD_RESPMEM_MUST_COPY);
        MHD_add_response_header(reply, "Connection", "close");
        for (const auto& [name, value] : response.headers) {
            MHD_add_response_header(reply, name.c_str(), value.c_str());
        }
        const MHD_Result result = MHD_queue_response(connection, response.status, reply);
        MHD_destroy_response(reply);
        return result;
    }

    HttpLimits limits_;
    Handler handler_;
    int port_ = 0;
    std::list<Client> clients_;  ///< The oldest first.
    std::unique_ptr<MHD_Daemon, void (*)(MHD_Daemon*)> daemon_{nullptr, MHD_stop_daemon};
    std::jthread thread_;
};

#else

namespace molus {

class HttpServer::Daemon {
public:
    Daemon(const std::string& /*address*/, int /*port*/, const HttpLimits& /*limits*/) {
        throw InputError(
            translated("Phones can't be used: this Molus was built without libmicrohttpd 0.9.73 or later."));
    }
    [[nodiscard]] int port() const { return 0; }
    void start(const Handler& /*handler*/) {}
};

#endif

HttpServer::HttpServer(const std::string& address, int port, const HttpLimits& limits)
    : daemon_(std::make_unique<Daemon>(address, port, limits)) {}

HttpServer::~HttpServer() = default;

int HttpServer::port() const {
    return daemon_->port();
}

void HttpServer::start(Handler handler) {
    daemon_->start(std::move(handler));
}

}  // namespace molus
