#include "ui/phone/server.h"

#include "engine/input_error.h"
#include "ui/phone/api.h"
#include "ui/phone/bounded_server.h"
#include "ui/phone/page_files.h"

namespace molus {
namespace {

httplib::Headers guarding_headers() {
    return {{"Content-Security-Policy",
             "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; "
             "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
            {"Cross-Origin-Resource-Policy", "same-origin"},
            {"X-Content-Type-Options", "nosniff"},
            {"Referrer-Policy", "same-origin"},
            {"Cache-Control", "no-store"}};
}

PhoneRequest phone_request_of(const httplib::Request& request) {
    constexpr std::string_view scheme = "Bearer ";
    const std::string authorisation = request.get_header_value("Authorization");
    return {.method = request.method,
            .path = request.path,
            .token = authorisation.starts_with(scheme) ? authorisation.substr(scheme.size()) : "",
            .language = language_coded(request.get_param_value("lang")),
            .body = request.body};
}

}  // namespace

class PhoneServer::Listener {
public:
    Listener(const std::string& address, int port, PhoneSeats& seats, PhoneHost host, const PhoneLimits& limits)
        : seats_(seats), host_(std::move(host)), rate_(limits.requests_a_second, limits.burst), http_(limits) {
        route();
        http_.set_address_family(AF_INET);
        port_ = port > 0 && http_.bind_to_port(address, port, AI_NUMERICHOST)
                    ? port
                    : http_.bind_to_any_port(address, AI_NUMERICHOST);
        if (port_ <= 0) {
            throw InputError("Can't serve phones on {}.", "Nie mogę udostępnić strony pod adresem {}.", address);
        }
        authority_ = fmt::format("{}:{}", address, port_);
        thread_ = std::thread([this] {
            http_.listen_after_bind();
            gave_up_ = true;
        });
        // Until it runs, it would not hear a request to stop.
        while (!http_.is_running() && !gave_up_) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    }

    ~Listener() {
        http_.stop();
        thread_.join();
    }

    [[nodiscard]] int port() const { return port_; }
    [[nodiscard]] std::string origin() const { return "http://" + authority_; }

private:
    void route() {
        http_.set_default_headers(guarding_headers());
        http_.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
            const std::optional<int> status = objection_to(request);
            response.status = status.value_or(response.status);
            return status ? httplib::Server::HandlerResponse::Handled : httplib::Server::HandlerResponse::Unhandled;
        });
        const auto handler = [this](const httplib::Request& request, httplib::Response& response) {
            respond(request, response);
        };
        http_.Get(".*", handler);
        http_.Post(".*", handler);
        // The library's own handler would send the exception's text.
        http_.set_exception_handler([](const httplib::Request&, httplib::Response& response,
                                       const std::exception_ptr&) { response.status = 500; });
    }

    /// The status with which to turn a request away before its body is read.
    std::optional<int> objection_to(const httplib::Request& request) {
        constexpr std::size_t longest_path = 64;  // The library matches paths by recursion.
        if (!rate_.allows(request.remote_addr, std::chrono::steady_clock::now())) {
            return 429;
        }
        // Another site that points its own name at us shows in Host, and one that just calls us in Origin.
        if (request.get_header_value("Host") != authority_ ||
            (request.has_header("Origin") && request.get_header_value("Origin") != origin())) {
            return 403;
        }
        if (request.path.size() > longest_path) {
            return 414;
        }
        if (request.method != "GET" && request.method != "POST") {
            return 405;
        }
        // No form can send JSON, and a script of another site must first ask, in vain, whether it may.
        if (request.method == "POST" && request.get_header_value("Content-Type") != "application/json") {
            return 415;
        }
        // These would get round the limit on the body, or multiply the reply.
        if (request.has_header("Content-Encoding") || request.has_header("Transfer-Encoding") ||
            request.has_header("Range")) {
            return 400;
        }
        return std::nullopt;
    }

    void respond(const httplib::Request& request, httplib::Response& response) {
        // The charset also keeps the library from compressing, which would cost more than it saves.
        if (request.path.starts_with("/api/")) {
            const PhoneReply reply = answer_phone(phone_request_of(request), seats_, host_);
            response.status = reply.status;
            response.set_content(reply.json, "application/json; charset=utf-8");
        } else if (const std::optional<PageFile> file = page_file(request.path)) {
            response.set_content(file->content.data(), file->content.size(), file->type);
        } else {
            response.status = 404;
        }
    }

    PhoneSeats& seats_;
    PhoneHost host_;
    RateLimiter rate_;
    int port_ = 0;
    std::string authority_;
    std::atomic<bool> gave_up_ = false;
    BoundedServer http_;
    std::thread thread_;
};

PhoneServer::PhoneServer(const std::string& address, int port, PhoneSeats& seats, PhoneHost host,
                         const PhoneLimits& limits)
    : listener_(std::make_unique<Listener>(address, port, seats, std::move(host), limits)) {}

PhoneServer::~PhoneServer() = default;

int PhoneServer::port() const {
    return listener_->port();
}

std::string PhoneServer::url() const {
    return listener_->origin() + "/";
}

}  // namespace molus
