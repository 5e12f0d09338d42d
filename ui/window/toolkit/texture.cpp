#include "ui/window/toolkit/texture.h"

#include <GLFW/glfw3.h>

#include <opencv2/imgproc.hpp>

#include "ui/window/toolkit/imgui_version.h"

namespace molus {
namespace {

std::size_t texture_uploads = 0;

cv::Point2f turned_point(cv::Point2f point, int quarters) {
    for (int turn = 0; turn < (quarters & 3); ++turn) {
        point = {-point.y, point.x};
    }
    return point;
}

}  // namespace

Placement::Placement(cv::Size picture, Box room, int quarter_turns)
    : middle_((picture.width - 1) / 2.F, (picture.height - 1) / 2.F), quarter_turns_(quarter_turns) {
    const cv::Size2f shown = quarter_turns % 2 == 0 ? picture : cv::Size(picture.height, picture.width);
    box_ = room.fitting(shown.aspectRatio());
    scale_ = box_.width / shown.width;
}

ImVec2 Placement::point_of(cv::Point2f pixel) const {
    const cv::Point2f offset = turned_point(pixel - middle_, quarter_turns_) * scale_;
    return {box_.centre().x + offset.x, box_.centre().y + offset.y};
}

cv::Point2f Placement::pixel_of(ImVec2 point) const {
    const cv::Point2f offset(point.x - box_.centre().x, point.y - box_.centre().y);
    return middle_ + turned_point(offset / scale_, -quarter_turns_);
}

Texture::~Texture() {
    glDeleteTextures(1, &name_);
}

std::size_t Texture::uploads() {
    return texture_uploads;
}

void Texture::upload(const cv::Mat& picture) {
    if (name_ == 0) {
        glGenTextures(1, &name_);
    }
    cv::Mat packed;
    cv::cvtColor(picture, packed, cv::COLOR_BGR2RGB);  // WebGL takes no other order.
    glBindTexture(GL_TEXTURE_2D, name_);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    if (picture.size() == held_.size()) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, packed.cols, packed.rows, GL_RGB, GL_UNSIGNED_BYTE, packed.data);
    } else {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, packed.cols, packed.rows, 0, GL_RGB, GL_UNSIGNED_BYTE, packed.data);
    }
    held_ = picture;
    ++texture_uploads;
}

void Texture::paint(const cv::Mat& picture, const Placement& placement) {
    if (picture.data != held_.data || picture.size() != held_.size()) {
        upload(picture);
    }
    const auto corner = [&](int x, int y) { return placement.point_of(cv::Point2f(x - 0.5F, y - 0.5F)); };
    canvas().AddImageQuad(texture_id(name_), corner(0, 0), corner(picture.cols, 0), corner(picture.cols, picture.rows),
                          corner(0, picture.rows));
}

}  // namespace molus
