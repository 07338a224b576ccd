#pragma once

#include "editor/viewport/scene.h"
#include "editor/viewport/snapshot_maker.h"

#include <variant>

namespace khamsin {

constexpr int smallestPictureSide = 16;
constexpr int largestPictureSide = 32768;

/// What a picture shows, and how large it is.
struct Shot {
    ViewSettings view;
    std::variant<Framing, Camera> camera;
    QSize size;
    QImage reference{}; ///< From readReference().

    Camera cameraOver(const Snapshot& snapshot) const;
};

struct TimeLapse {
    static constexpr int mostFrames = 9999;
    static constexpr int mostSteps = 1000000;

    int frames = 100;
    int steps = 20; ///< From one frame to the next.
};

/// The file of a frame, counted from 0: "dunes.png" gives "dunes-0001.png" first.
QString framePath(const QString& path, int frame);

/// The ground with all that moves over it.
QImage drawTile(Scene& scene, const Frame& frame);

/// Draws pictures as the viewport does, at better than its best quality. It works on any thread, and in tiles, so that
/// no limit of OpenGL's applies. Its functions throw Error, and Cancelled.
class Photographer {
public:
    /// Calls drawTile() on the thread that has a scene.
    using Drawer = std::function<QImage(const Frame&)>;

    Photographer(Shot shot, Drawer drawer, int tileSide = 1024);

    /// The camera stays where it was for the first picture.
    QImage take(const Desert& desert, const Progress& progress = ignoreProgress);
    /// As a PNG file.
    void write(const Desert& desert, const QString& path, const Progress& progress);
    /// The first frame shows the desert as it is; the sand then blows between frames.
    void writeTimeLapse(Desert desert, const TimeLapse& lapse, const QString& path, const Progress& progress);

private:
    Frame frameOf(const Desert& desert);

    Shot shot_;
    Drawer drawer_;
    int tileSide_;
    SnapshotMaker snapshots_;
    double seconds_ = 0;
};

} // namespace khamsin
