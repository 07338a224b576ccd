#pragma once

#include <memory>

namespace khamsin::test {

/// Registers the benchmarks `window/SIDE/ACT`, which time everything that a user does, through the real window. Those
/// of one size share a window, which this keeps, so it must not outlive the application.
class WindowTour {
public:
    WindowTour();
    ~WindowTour();

    class Visit;

private:
    std::unique_ptr<Visit> visit_;
};

} // namespace khamsin::test
