#pragma once

#include "core/surface/palette.h"
#include "editor/viewport/view_settings.h"

#include <QVector3D>

namespace khamsin {

inline QVector3D vectorOf(Colour colour) {
    return {colour[0], colour[1], colour[2]};
}

QVector3D towards(const Sun& sun);

/// The light of the sun and the sky, already exposed for the picture.
struct Daylight {
    /// A `storm`, from 0 to 1, fills the sky with dust.
    Daylight(const Sun& sun, const Look& look, float storm = 0);

    QVector3D towardsSun;
    QVector3D sunlight; ///< On ground that faces the sun.
    QVector3D skylight; ///< On open, level ground.
    QVector3D zenith;
    QVector3D horizon;
    QVector3D glow; ///< Of the dust around the sun.
};

} // namespace khamsin
