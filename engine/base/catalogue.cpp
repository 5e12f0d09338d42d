#include "engine/base/catalogue.h"

#include <algorithm>
#include <vector>

namespace molus {
namespace {

std::pair<std::string_view, std::string_view> key_of_entry(const CatalogueEntry& entry) {
    return {entry.english, entry.context};
}

const Catalogue& catalogue_of(Language language) {
    return catalogues()[static_cast<std::size_t>(language)];
}

const CatalogueEntry* find_entry(Language language, std::string_view english, std::string_view context) {
    const std::span<const CatalogueEntry> entries = catalogue_of(language).entries;
    const auto found = std::ranges::lower_bound(entries, std::pair(english, context), {}, key_of_entry);
    return found != entries.end() && key_of_entry(*found) == std::pair(english, context) ? &*found : nullptr;
}

}  // namespace

std::span<const Language> languages() {
    static const std::vector<Language> all = [] {
        std::vector<Language> listed(catalogues().size());
        for (std::size_t index = 0; index < listed.size(); ++index) {
            listed[index] = static_cast<Language>(index);
        }
        return listed;
    }();
    return all;
}

std::string_view code_of(Language language) {
    return catalogue_of(language).code;
}

std::span<const CatalogueEntry> entries_of(Language language) {
    return catalogue_of(language).entries;
}

std::string_view look_up(Language language, std::string_view english, std::string_view context) {
    const CatalogueEntry* entry = find_entry(language, english, context);
    return entry != nullptr ? entry->forms.front() : english;
}

std::string_view look_up_plural(Language language, std::string_view one, std::string_view other, long long count) {
    if (const CatalogueEntry* entry = find_entry(language, one, {})) {
        const auto form = static_cast<std::size_t>(catalogue_of(language).plural_form(count));
        return entry->forms[std::min(form, entry->forms.size() - 1)];
    }
    return count == 1 ? one : other;
}

Localized<std::string_view> in_catalogues(std::string_view english) {
    return in_each_language([&](Language language) { return look_up(language, english); });
}

LocalizedText with_english(const std::string& english, const LocalizedText& others) {
    return in_each_language(
        [&](Language language) { return language == Language::english ? english : others.in(language); });
}

}  // namespace molus
