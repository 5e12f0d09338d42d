#include <opencv2/core/utility.hpp>
#include <opencv2/core/utils/logger.hpp>

#include "ui/commands/command_line.h"

int main(int argc, char** argv) {
    // The pictures and the net are too small to repay more threads, and one core leaves the laptop cool.
    cv::setNumThreads(1);
    cv::utils::logging::setLogLevel(cv::utils::logging::LOG_LEVEL_SILENT);
    return molus::run_command_line(argc, argv);
}
