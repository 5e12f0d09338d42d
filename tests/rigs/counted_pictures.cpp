// The last thread that holds a cv::Mat frees its pixels. The atomic count that orders this is inside OpenCV, where the
// thread sanitizer can't see it. These take the place of OpenCV's two functions, and tell the sanitizer of that order.

#ifdef __SANITIZE_THREAD__

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

#include <opencv2/core/mat.hpp>

void cv::Mat::release() {
    static const auto own = reinterpret_cast<void (*)(Mat*)>(dlsym(RTLD_NEXT, "_ZN2cv3Mat7releaseEv"));
    if (u != nullptr) {
        __tsan_release(u);
    }
    own(this);
}

void cv::Mat::deallocate() {
    static const auto own = reinterpret_cast<void (*)(Mat*)>(dlsym(RTLD_NEXT, "_ZN2cv3Mat10deallocateEv"));
    if (u != nullptr) {
        __tsan_acquire(u);
    }
    own(this);
}

#endif
