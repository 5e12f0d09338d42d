#include "ui/phone/server.h"

#include <filesystem>

#include "embedded/phone_page.h"
#include "ui/phone/api.h"

namespace molus {
namespace {

std::map<std::string, std::string> security_headers() {
    return {{"Content-Security-Policy",
             "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' data:; "
             "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
            {"Cross-Origin-Resource-Policy", "same-origin"},
            {"X-Content-Type-Options", "nosniff"},
            {"Referrer-Policy", "same-origin"},
            {"Cache-Control", "no-store"}};
}

std::string value_in(const std::map<std::string, std::string>& values, const std::string& name) {
    const auto found = values.find(name);
    return found != values.end() ? found->second : "";
}

PhoneRequest phone_request_of(const HttpRequest& request) {
    constexpr std::string_view scheme = "Bearer ";
    const std::string authorisation = value_in(request.headers, "authorization");
    return {.method = request.method,
            .path = request.path,
            .token = authorisation.starts_with(scheme) ? authorisation.substr(scheme.size()) : "",
            .language = language_coded(value_in(request.query, "lang")),
            .body = request.body};
}

HttpResponse page_file(const std::string& path) {
    static const std::map<std::string_view, std::string_view> files = embedded::phone_page();
    static const std::map<std::string, std::string> types{{".css", "text/css; charset=utf-8"},
                                                          {".html", "text/html; charset=utf-8"},
                                                          {".js", "text/javascript; charset=utf-8"},
                                                          {".svg", "image/svg+xml"}};
    const auto file = path.starts_with('/') ? files.find(path == "/" ? "index.html" : path.substr(1)) : files.end();
    if (file == files.end()) {
        return {404};
    }
    return {
        200, {{"Content-Type", types.at(std::filesystem::path(file->first).extension())}}, std::string(file->second)};
}

}  // namespace

PhoneServer::PhoneServer(const std::string& address, int port, PhoneSeats& seats, PhoneHost host,
                         const HttpLimits& limits)
    : seats_(seats),
      host_(std::move(host)),
      rate_(limits.requests_a_second, limits.burst),
      http_(address, port, limits) {
    authority_ = fmt::format("{}:{}", address, http_.port());
    http_.start([this](const HttpRequest& request) {
        const std::optional<int> error_status = error_status_for(request);
        HttpResponse response = error_status ? HttpResponse{*error_status} : respond(request);
        response.headers.merge(security_headers());
        return response;
    });
}

std::optional<int> PhoneServer::error_status_for(const HttpRequest& request) {
    constexpr std::size_t longest_path = 64;
    const auto& headers = request.headers;
    if (!rate_.allows(request.peer, std::chrono::steady_clock::now())) {
        return 429;
    }
    // Checking Host stops DNS rebinding, and checking Origin stops cross-site requests.
    if (value_in(headers, "host") != authority_ ||
        (headers.contains("origin") && headers.at("origin") != "http://" + authority_)) {
        return 403;
    }
    if (request.path.size() > longest_path) {
        return 414;
    }
    if (request.method != "GET" && request.method != "POST") {
        return 405;
    }
    // Against CSRF: a form can't send JSON, and another site's script would need a CORS preflight, which fails.
    if (request.method == "POST" && value_in(headers, "content-type") != "application/json") {
        return 415;
    }
    return headers.contains("content-encoding") ? std::optional(400) : std::nullopt;
}

HttpResponse PhoneServer::respond(const HttpRequest& request) {
    if (request.path.starts_with("/api/")) {
        const PhoneReply reply = answer_phone(phone_request_of(request), seats_, host_);
        return {reply.status, {{"Content-Type", "application/json; charset=utf-8"}}, reply.json};
    }
    return page_file(request.path);
}

}  // namespace molus
