#pragma once

#include "editor/viewport/analysis.h"
#include "editor/viewport/blowing_sand.h"
#include "editor/viewport/ground_textures.h"
#include "editor/viewport/object_layer.h"
#include "editor/viewport/track_texture.h"

namespace khamsin {

/// The desert as a Qt3D scene, which the window and `khamsin render` share.
class Scene {
public:
    Scene();

    /// Draws what has changed since the last frame, and returns whether that included the ground.
    bool draw(const Frame& frame);

    /// Whether the last frame's overlay has anything in it, and whether that changes with Frame::seconds.
    bool hasOverlay() const;
    bool isAnimated() const;

    OffscreenEngine& engine() { return engine_; }
    /// Of the last frame's analysis.
    const std::optional<ColourScale>& scale() const { return scale_; }

private:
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
    /// By their macros. Software OpenGL pays for every branch, so each has only what it needs.
    std::map<QStringList, Part> shadings_;
    std::optional<ColourScale> scale_;
    Weather weather_;
    bool traced_ = false;
    float lineOpacity_ = 1;
    bool swaying_ = false;
    Frame drawn_;
};

} // namespace khamsin
