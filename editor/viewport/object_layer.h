#pragma once

#include "editor/viewport/frame.h"
#include "editor/viewport/scene_parts.h"

namespace khamsin {

/// Draws objects, the largest on the screen with their whole meshes. Those at rest in the foreground cast true shadows,
/// and the others soft stains.
class ObjectLayer {
public:
    explicit ObjectLayer(OffscreenEngine& engine) : engine_(engine) {}

    void showSettled(const Frame& frame);
    void showMoving(const Frame& frame);

    bool castsShadows() const { return castsShadows_; }
    /// Whether showSettled() has changed what the casting stage draws.
    bool hasNewShadows() const { return newShadows_; }

private:
    enum Use { Whole, Rough, MovingWhole, MovingRough, CastingWhole, CastingRough, UseCount };
    using Instances = std::vector<QVector4D>;

    /// The objects of one mesh. Parts cannot be deleted, so one that falls out of use is given to another mesh.
    struct Batch {
        std::shared_ptr<const PropMesh> mesh;
        std::array<Part, UseCount> parts{};
        std::array<Instances, UseCount> instances{};
    };

    Batch& batchOf(const Prop& prop);
    /// Those from `first` to `last`.
    void clear(Use first, Use last);
    void send(Use first, Use last);
    void sendStains(Part& part, OffscreenEngine::Stage stage, const Instances& stains);

    OffscreenEngine& engine_;
    std::vector<Batch> batches_;
    Part stains_;
    Part movingStains_;
    Instances cast_;
    QMatrix4x4 worldToSun_;
    bool castsShadows_ = false;
    bool newShadows_ = false;
};

} // namespace khamsin
