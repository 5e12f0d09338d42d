#pragma once

#include <optional>
#include <string_view>

#include "engine/base/catalogue.h"

namespace molus {

/// From a code or a locale's name, such as "pl" or "en_GB.UTF-8".
[[nodiscard]] std::optional<Language> language_coded(std::string_view code);

/// From LANGUAGE, LC_ALL, LC_MESSAGES and LANG. The locale that they name need not be installed.
[[nodiscard]] Language system_language();

/// The language in which everything is worded; the system's until it is set. Any thread may call these.
[[nodiscard]] Language language();
void set_language(Language language);

/// While it lives, this thread alone words things in another language.
class InLanguage {
public:
    explicit InLanguage(Language language);
    ~InLanguage();
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;

private:
    std::optional<Language> outer_;
};

}  // namespace molus
