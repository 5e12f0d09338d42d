// Stubs for the browser build, which can't serve phones. Its HttpServer throws on construction.

#include "ui/phone/qr_code.h"
#include "ui/phone/server.h"

namespace molus {

PhoneServer::PhoneServer(const std::string& address, int port, PhoneSeats& seats, PhoneHost host,
                         const HttpLimits& limits)
    : seats_(seats), host_(std::move(host)), rate_(limits.requests_a_second, limits.burst), http_(address, port, {}) {}

QrCode qr_code_of(const std::string& /*text*/) {
    return {};
}

}  // namespace molus
