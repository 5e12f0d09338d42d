#include "ui/text/language.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>

#include "engine/base/text.h"

namespace molus {
namespace {

thread_local std::optional<Language> language_of_thread;

std::atomic<Language>& chosen_language() {
    static std::atomic<Language> chosen{system_language()};
    return chosen;
}

std::string_view environment_value(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

std::optional<Language> language_coded(std::string_view code) {
    // A catalogue for one country, such as pt_BR, goes before that of the language.
    std::string locale(code.substr(0, code.find_first_of(".@")));
    std::ranges::replace(locale, '-', '_');
    for (const std::string& wanted : {locale, locale.substr(0, locale.find('_'))}) {
        if (const auto known = std::ranges::find(languages(), wanted, code_of); known != languages().end()) {
            return *known;
        }
    }
    return std::nullopt;
}

Language system_language() {
    // LANGUAGE is a list of preferences; of the others, the first that is set decides.
    for (const std::string& code : split(environment_value("LANGUAGE"), ':')) {
        if (const auto preferred = language_coded(code)) {
            return *preferred;
        }
    }
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const std::string_view locale = environment_value(name); !locale.empty()) {
            return language_coded(locale).value_or(Language::english);
        }
    }
    return Language::english;
}

Language language() {
    return language_of_thread.value_or(chosen_language().load());
}

void set_language(Language language) {
    chosen_language() = language;
}

InLanguage::InLanguage(Language language) : outer_(language_of_thread) {
    language_of_thread = language;
}

InLanguage::~InLanguage() {
    language_of_thread = outer_;
}

}  // namespace molus
