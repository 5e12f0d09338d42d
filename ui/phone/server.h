#pragma once

#include "ui/phone/limits.h"
#include "ui/phone/phone_table.h"
#include "ui/phone/seats.h"

namespace molus {

/// Serves the phones' page and its calls, on threads of its own, for as long as it lives.
class PhoneServer {
public:
    /// Takes another port if this one is 0 or in use. Throws InputError if it can't listen on the address.
    PhoneServer(const std::string& address, int port, PhoneSeats& seats, PhoneHost host,
                const PhoneLimits& limits = {});
    ~PhoneServer();

    [[nodiscard]] int port() const;
    [[nodiscard]] std::string url() const;

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace molus
