#pragma once

#include "ui/phone/phone_table.h"
#include "ui/phone/seats.h"

namespace molus {

struct PhoneRequest {
    std::string method;
    std::string path;
    std::string token;
    std::optional<Language> language;
    std::string body;
};

struct PhoneReply {
    int status = 200;
    std::string json = "{}";
};

/// Answers a call under /api/. docs/phones.md lists them.
[[nodiscard]] PhoneReply answer_phone(const PhoneRequest& request, PhoneSeats& seats, const PhoneHost& host);

}  // namespace molus
