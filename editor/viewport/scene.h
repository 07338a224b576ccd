#pragma once

#include "editor/viewport/analysis.h"
#include "editor/viewport/blowing_sand.h"
#include "editor/viewport/ground_textures.h"
#include "editor/viewport/object_layer.h"
#include "editor/viewport/track_texture.h"

#include <list>

namespace khamsin {

/// The desert as a Qt3D scene, which the window and `khamsin render` share.
class Scene {
public:
    Scene();

    /// What has become of the ground's picture in a frame.
    enum class Ground { Same, Unfinished, Drawn };

    /// Draws what has changed since the last frame.
    Ground draw(const Frame& frame);
    /// The same, but of the ground only as much as is quick to draw. The next call goes on with it, unless the ground
    /// has changed by then. The size must be that of the last frame.
    Ground drawSlice(const Frame& frame);

    /// Whether the last frame's overlay has anything in it, and whether that changes with Frame::seconds.
    bool hasOverlay() const;
    bool isAnimated() const;

    OffscreenEngine& engine() { return engine_; }
    /// Of the last frame's analysis.
    const std::optional<ColourScale>& scale() const { return scale_; }

private:
    /// Returns whether the ground has changed.
    bool show(const Frame& frame);
    void showGround(const Frame& frame);
    void aimCamera(const Frame& frame);
    void showLight(const Frame& frame);
    void showTint(const Frame& frame);
    void showAnalysis(const Frame& frame);
    void showReference(const Frame& frame);
    void showProps(const Frame& frame);
    void chooseShading(const Frame& frame);
    void traceWind(const WindFields& winds, const StreamlineSettings& streamlines);

    OffscreenEngine engine_;
    GroundTextures textures_{engine_};
    ObjectLayer objects_{engine_};
    TrackTexture tracks_{engine_};
    BlowingSand blowing_{engine_};
    Qt3DRender::QAbstractTexture* tint_;
    Qt3DRender::QAbstractTexture* measured_;
    Qt3DRender::QAbstractTexture* ramp_;
    Qt3DRender::QAbstractTexture* reference_;
    Part ground_;
    Part walls_;
    Part figure_;
    Part bushes_;
    Part swayingBushes_;
    Part wind_;
    /// Software OpenGL pays for every branch, so each has only the macros that it needs.
    struct Shading {
        QStringList macros;
        Part part;
    };
    std::list<Shading> shadings_; // The last used is first.
    std::optional<ColourScale> scale_;
    Weather weather_;
    bool traced_ = false;
    float lineOpacity_ = 1;
    bool swaying_ = false;
    Frame drawn_;
    std::optional<int> nextRow_;  // To be shaded, of ground that is unfinished.
    double secondsToShade_ = 0.2; // The whole of the last ground that was drawn in slices.
    double secondsShading_ = 0;
};

} // namespace khamsin
