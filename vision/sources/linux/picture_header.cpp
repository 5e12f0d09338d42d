#include "vision/sources/linux/picture_header.h"

#include <limits>

#include "engine/base/input_error.h"

namespace molus {
namespace {

/// Random access to a picture file. A read past its end throws that it is truncated.
class PictureBytes {
public:
    explicit PictureBytes(std::istream& file) : file_(file) {
        size_ = std::max<std::streamoff>(0, file_.seekg(0, std::ios::end).tellg());
    }

    bool big_endian = true;

    [[nodiscard]] std::uint64_t size() const { return size_; }
    [[nodiscard]] std::uint64_t position() const { return file_.tellg(); }

    void require(std::uint64_t end) const {
        if (end > size_) {
            throw_truncated();
        }
    }

    /// Leaves the file's position just after the text.
    std::string text_at(std::uint64_t offset, std::size_t length) {
        require(offset + length);
        std::string text(length, '\0');
        file_.seekg(static_cast<std::streamoff>(offset)).read(text.data(), static_cast<std::streamsize>(length));
        return text;
    }

    std::uint64_t number_at(std::uint64_t offset, std::size_t length) {
        const std::string text = text_at(offset, length);
        std::uint64_t number = 0;
        for (std::size_t i = 0; i < length; ++i) {
            number = number << 8U | static_cast<std::uint8_t>(text[big_endian ? i : length - 1 - i]);
        }
        return number;
    }

    /// A download that stopped may have its full length, with zeros for the rest.
    std::string chunk_name_at(std::uint64_t offset) {
        std::string name = text_at(offset, 4);
        if (name.front() == '\0') {
            throw_truncated();
        }
        return name;
    }

    /// Moves past the next JPEG marker. In coded data, 0xFF is followed by a zero.
    int next_marker() {
        constexpr int mark = 0xFF;
        int code = 0;
        while (code == 0 || (code >= 0xD0 && code <= 0xD8)) {
            file_.ignore(std::numeric_limits<std::streamsize>::max(), mark);
            while ((code = file_.get()) == mark) {
            }
        }
        if (!file_) {
            throw_truncated();
        }
        return code;
    }

private:
    [[noreturn]] static void throw_truncated() {
        throw InputError(translated("the picture is truncated: the file ends before the picture does"));
    }

    std::istream& file_;
    std::uint64_t size_ = 0;
};

void set_picture_size(PictureHeader& header, std::uint64_t width, std::uint64_t height) {
    if (width > most_picture_pixels || height > most_picture_pixels || width * height > most_picture_pixels) {
        throw InputError(translated("the picture is too large: {}×{} pixels, and the limit is {} megapixels", width,
                                    height, most_picture_pixels / 1'000'000));
    }
    header.width = width;
    header.height = height;
}

/// A field of the first directory of the TIFF structure at `start`, which is also how EXIF is stored; 0 if absent.
std::uint64_t tiff_field(PictureBytes& bytes, std::uint64_t start, std::uint64_t tag) {
    constexpr std::uint64_t entry_size = 12;
    constexpr std::uint64_t short_type = 3;
    bytes.big_endian = bytes.text_at(start, 2) == "MM";
    const std::uint64_t directory = start + bytes.number_at(start + 4, 4);
    const std::uint64_t entries = bytes.number_at(directory, 2);
    for (std::uint64_t entry = directory + 2; entry < directory + 2 + entries * entry_size; entry += entry_size) {
        if (bytes.number_at(entry, 2) == tag) {
            return bytes.number_at(entry + 8, bytes.number_at(entry + 2, 2) == short_type ? 2 : 4);
        }
    }
    return 0;
}

Orientation orientation_at(PictureBytes bytes, std::uint64_t start) {
    constexpr std::uint64_t orientation_tag = 274;
    try {
        const std::uint64_t label = bytes.text_at(start, 4) == "Exif" ? 6 : 0;
        return exif_orientation(tiff_field(bytes, start + label, orientation_tag));
    } catch (const InputError&) {
        return {};  // Damaged EXIF leaves the picture itself usable.
    }
}

PictureHeader inspect_jpeg(PictureBytes& bytes) {
    constexpr int end_of_picture = 0xD9;
    PictureHeader header{.is_jpeg = true};
    bytes.text_at(0, 2);  // Seeks past the start marker.
    for (int code = bytes.next_marker(); code != end_of_picture; code = bytes.next_marker()) {
        const std::uint64_t start = bytes.position();
        const std::uint64_t length = std::max<std::uint64_t>(2, bytes.number_at(start, 2));
        if (code >= 0xC0 && code <= 0xCF && code != 0xC4 && code != 0xC8 && code != 0xCC) {
            set_picture_size(header, bytes.number_at(start + 5, 2), bytes.number_at(start + 3, 2));
        }
        bytes.text_at(start + length, 0);  // Seeks past the segment.
    }
    return header;
}

PictureHeader inspect_png(PictureBytes& bytes) {
    PictureHeader header;
    set_picture_size(header, bytes.number_at(16, 4), bytes.number_at(20, 4));
    std::string kind;
    for (std::uint64_t chunk = 8; kind != "IEND"; chunk += 12 + bytes.number_at(chunk, 4)) {
        kind = bytes.chunk_name_at(chunk + 4);
        if (kind == "eXIf") {
            header.orientation = orientation_at(bytes, chunk + 8);
        }
    }
    return header;
}

PictureHeader inspect_webp(PictureBytes& bytes) {
    constexpr std::uint64_t side_mask = 0x3FFF;
    bytes.big_endian = false;
    PictureHeader header;
    const std::string kind = bytes.text_at(12, 4);
    if (kind == "VP8X") {
        set_picture_size(header, bytes.number_at(24, 3) + 1, bytes.number_at(27, 3) + 1);
    } else if (kind == "VP8L") {
        const std::uint64_t sides = bytes.number_at(21, 4);
        set_picture_size(header, (sides & side_mask) + 1, (sides >> 14U & side_mask) + 1);
    } else {
        set_picture_size(header, bytes.number_at(26, 2) & side_mask, bytes.number_at(28, 2) & side_mask);
    }
    const std::uint64_t end = 8 + bytes.number_at(4, 4);
    bytes.require(end);
    for (std::uint64_t chunk = 12; chunk + 8 <= end; chunk += 8 + (bytes.number_at(chunk + 4, 4) + 1) / 2 * 2) {
        if (bytes.chunk_name_at(chunk) == "EXIF") {
            header.orientation = orientation_at(bytes, chunk + 8);
        }
    }
    return header;
}

PictureHeader inspect_tiff(PictureBytes& bytes) {
    constexpr std::uint64_t width_tag = 256;
    constexpr std::uint64_t height_tag = 257;
    PictureHeader header;
    set_picture_size(header, tiff_field(bytes, 0, width_tag), tiff_field(bytes, 0, height_tag));
    return header;
}

PictureHeader inspect_bmp(PictureBytes& bytes) {
    bytes.big_endian = false;
    const auto side = [&](std::uint64_t offset) {
        return std::abs(std::int64_t{static_cast<std::int32_t>(bytes.number_at(offset, 4))});
    };
    PictureHeader header;
    set_picture_size(header, side(18), side(22));
    bytes.require(bytes.number_at(2, 4));
    return header;
}

PictureHeader inspect_pnm(std::istream& file) {
    const auto number = [&] {
        while ((file >> std::ws).peek() == '#') {
            file.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
        }
        std::uint64_t value = 0;
        file >> value;
        return value;
    };
    file.seekg(2);
    const std::uint64_t width = number();
    PictureHeader header;
    set_picture_size(header, width, number());
    return header;
}

[[noreturn]] void refuse_picture(std::string_view head) {
    const std::string_view brand = head.size() >= 12 && head.substr(4, 4) == "ftyp" ? head.substr(8, 4) : "";
    if (brand.starts_with("avi") || head.starts_with("GIF8")) {
        throw InputError(translated("it is {} picture, which Molus can't read; save it as JPEG or PNG",
                                    brand.empty() ? translated("a GIF") : translated("an AVIF")));
    }
    if (brand.starts_with("he") || brand == "mif1" || brand == "msf1") {
        throw InputError(translated("it is a HEIC picture, which Molus can't read; save it as JPEG or PNG"));
    }
    if (!brand.empty() || head.starts_with("\x1A\x45\xDF\xA3") || head.ends_with("AVI ")) {
        throw InputError(translated("it is a video, not a picture; `molus watch` reads videos"));
    }
    if (head.empty()) {
        throw InputError(translated("the file is empty"));
    }
    throw InputError(translated("it is not a picture (JPEG, PNG, WebP, TIFF, BMP or PNM)"));
}

PictureHeader inspect_by_kind(std::istream& file) {
    PictureBytes bytes(file);
    const std::string head = bytes.text_at(0, std::min<std::uint64_t>(12, bytes.size()));
    if (head.starts_with("\xFF\xD8\xFF")) {
        return inspect_jpeg(bytes);
    }
    if (head.starts_with("\x89PNG")) {
        return inspect_png(bytes);
    }
    if (head.starts_with("RIFF") && head.ends_with("WEBP")) {
        return inspect_webp(bytes);
    }
    if (head.starts_with(std::string_view("II*\0", 4)) || head.starts_with(std::string_view("MM\0*", 4))) {
        return inspect_tiff(bytes);
    }
    if (head.starts_with("BM")) {
        return inspect_bmp(bytes);
    }
    if (head.size() > 2 && head[0] == 'P' && head[1] >= '1' && head[1] <= '6' && head[2] <= ' ') {
        return inspect_pnm(file);
    }
    refuse_picture(head);
}

}  // namespace

PictureHeader inspect_picture(std::istream& file) {
    const PictureHeader header = inspect_by_kind(file);
    if (header.width == 0 || header.height == 0) {
        throw InputError(translated("the picture is damaged: it states no size"));
    }
    return header;
}

}  // namespace molus
