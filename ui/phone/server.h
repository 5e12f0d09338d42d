#pragma once

#include "ui/phone/phone_table.h"
#include "ui/phone/rate_limiter.h"
#include "ui/phone/seats.h"
#include "ui/platform/http_server.h"

namespace molus {

/// Serves the phones' page and its calls, on a thread of its own, for as long as it lives.
class PhoneServer {
public:
    /// Takes another port if this one is 0 or in use. Throws InputError if it can't listen on the address.
    PhoneServer(const std::string& address, int port, PhoneSeats& seats, PhoneHost host, const HttpLimits& limits = {});

    [[nodiscard]] int port() const { return http_.port(); }
    [[nodiscard]] std::string url() const { return "http://" + authority_ + "/"; }

private:
    [[nodiscard]] std::optional<int> error_status_for(const HttpRequest& request);
    [[nodiscard]] HttpResponse respond(const HttpRequest& request);

    PhoneSeats& seats_;
    PhoneHost host_;
    RateLimiter rate_;
    std::string authority_;
    HttpServer http_;  ///< Its thread uses all of the above.
};

}  // namespace molus
