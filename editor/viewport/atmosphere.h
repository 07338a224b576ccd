#pragma once

#include "core/surface/palette.h"
#include "editor/viewport/view_settings.h"

#include <QVector3D>

namespace khamsin {

inline QVector3D vectorOf(Colour colour) {
    return {colour[0], colour[1], colour[2]};
}

/// The light of the sun and the sky, already exposed for the picture.
struct Daylight {
    Daylight(const Sun& sun, const Look& look);

    QVector3D towardsSun;
    QVector3D sunlight; ///< On ground that faces the sun.
    QVector3D skylight; ///< On open, level ground.
    QVector3D zenith;
    QVector3D horizon;
    QVector3D glow; ///< Of the dust around the sun.
};

} // namespace khamsin
