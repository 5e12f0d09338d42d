#include "engine/input_error.h"

#include <cerrno>
#include <filesystem>
#include <map>

namespace molus {
namespace {

/// The C library has translations too, but only where the Polish locale is installed, and for one language at a time.
std::string in_polish(std::error_code fault) {
    static const std::map<int, const char*> words{
        {ENOENT, "nie ma takiego pliku ani folderu"},
        {EACCES, "brak uprawnień"},
        {EPERM, "system na to nie pozwala"},
        {EROFS, "dysk jest tylko do odczytu"},
        {ENOSPC, "brak miejsca na dysku"},
        {EDQUOT, "skończył się przydział miejsca na dysku"},
        {EFBIG, "plik jest za duży"},
        {EEXIST, "plik o tej nazwie już istnieje"},
        {EISDIR, "to jest folder, a nie plik"},
        {ENOTDIR, "część tej ścieżki nie jest folderem"},
        {ENOTEMPTY, "folder nie jest pusty"},
        {ENAMETOOLONG, "nazwa pliku jest za długa"},
        {ELOOP, "dowiązania tworzą pętlę"},
        {EIO, "błąd odczytu lub zapisu"},
        {EBUSY, "urządzenie jest zajęte"},
        {ENODEV, "nie ma takiego urządzenia"},
        {EMFILE, "otwarto zbyt wiele plików"},
        {ENOMEM, "brakuje pamięci"},
        {EPIPE, "odbiorca przestał czytać"},
        {ECONNREFUSED, "urządzenie pod tym adresem odrzuca połączenie"},
        {ECONNRESET, "połączenie zostało zerwane"},
        {ETIMEDOUT, "odpowiedź nie nadeszła na czas"},
        {EHOSTUNREACH, "nie ma połączenia z tym adresem"},
        {ENETUNREACH, "sieć jest niedostępna"},
    };
    const std::error_condition condition = fault.default_error_condition();
    const auto found = condition.category() == std::generic_category() ? words.find(condition.value()) : words.end();
    return found != words.end() ? found->second : fmt::format("błąd systemu „{}”", fault.message());
}

}  // namespace

Bilingual cause_of(std::error_code fault) {
    return {fault.message(), in_polish(fault)};
}

Bilingual cause_of_errno() {
    return cause_of(std::error_code(errno, std::generic_category()));
}

Bilingual cause_of(const std::exception& error) {
    if (const auto* ours = dynamic_cast<const InputError*>(&error)) {
        return ours->cause();
    }
    if (const auto* of_file = dynamic_cast<const std::filesystem::filesystem_error*>(&error)) {
        return {error.what(), fmt::format("{}: {}", of_file->path1().string(), in_polish(of_file->code()))};
    }
    if (const auto* of_system = dynamic_cast<const std::system_error*>(&error)) {
        return {error.what(), in_polish(of_system->code())};
    }
    return worded("{}", "nieoczekiwany błąd „{}”", error.what());
}

Bilingual placed(const std::string& place, const Bilingual& cause) {
    return worded("{}: {}", "{}: {}", place, cause);
}

}  // namespace molus
