#include "engine/base/input_error.h"
#include "vision/sources/video_file.h"
#include "vision/sources/web/page_picture.h"

namespace molus {
namespace {

/// A video or a photo, which the browser plays for as long as frames are asked for.
class PageFilm final : public Source {
public:
    PageFilm(const std::string& name, bool mirrored) : mirrored_(mirrored) {
        const PageValue opened = ask_page("film.open", {{"file", name}}, std::chrono::minutes(1));
        if (opened != true) {
            throw InputError(error_in(opened) == "NotSupportedError"
                                 ? translated("none of its pictures can be decoded")
                                 : translated("it could not be fetched; try again with the internet"));
        }
    }
    ~PageFilm() override { ask_page("film.close"); }

    std::optional<Frame> next() override {
        const PageValue taken = ask_page("film.next", {{"interval", frame_interval.count()}, {"mirrored", mirrored_}});
        broke_off_ = !error_in(taken).empty();
        ended_ = broke_off_ || taken.contains("ended");
        const cv::Mat picture = picture_.fetch(taken);
        return picture.empty() ? std::nullopt : std::optional(Frame{picture, Seconds(taken["time"].get<double>())});
    }

    [[nodiscard]] State state() const override { return ended_ ? State::ended : State::delivering; }
    [[nodiscard]] bool is_live() const override { return false; }
    [[nodiscard]] std::optional<Loss> loss() const override {
        return broke_off_ ? std::optional(Loss::broke_off) : std::nullopt;
    }

private:
    bool mirrored_;
    bool ended_ = false;
    bool broke_off_ = false;
    PagePicture picture_;
};

}  // namespace

std::unique_ptr<Source> open_video_file(const std::string& name, const SourceOptions& options) {
    return std::make_unique<PageFilm>(name, options.mirrored);
}

std::unique_ptr<Source> paced(std::unique_ptr<Source> file) {
    return file;
}

}  // namespace molus
