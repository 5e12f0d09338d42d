// A page can't serve phones, so their calls and their page are left out of it. Its HttpServer refuses to start.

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
