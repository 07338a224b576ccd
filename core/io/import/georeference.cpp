// The scale of a projection is worked out here, at the middle of the file, and not by a PROJ transformation: building
// one opens any grid that the coordinate system names.
#include "core/io/import/georeference.h"

#include "core/support/angles.h"
#include "core/support/text.h"

#include <ogr_srs_api.h>

namespace khamsin {
namespace {

constexpr double radiansInDegree = radians(1);

/// Where the samples lie, in the file's own unit.
struct Layout {
    Point cell; ///< Positive.
    double west;
    double east;
    double south;
    double north;

    double middle() const { return (south + north) / 2; }
    bool fitsTheGlobe() const {
        return west >= -180 - cell.east && east <= 360 + cell.east && south >= -90 - cell.south &&
               north <= 90 + cell.south;
    }
};

/// Small cells at a place on the globe. A survey in metres with cells as small has its origin at its own edge.
bool looksLikeDegrees(const Layout& layout) {
    constexpr double coarsestGlobalGrid = 0.25;
    const bool startsAtOrigin = std::abs(layout.west) <= layout.cell.east;
    return layout.fitsTheGlobe() &&
           (layout.cell.east < MapGeometry::minCell || (layout.cell.east <= coarsestGlobalGrid && !startsAtOrigin));
}

/// `unit` is in radians.
Point spacingOfAngles(const Layout& layout, double unit, double equator, double pole) {
    const double latitude = layout.middle() * unit;
    const double eccentricity2 = 1 - std::pow(pole / equator, 2);
    const double w = 1 - eccentricity2 * std::pow(std::sin(latitude), 2);
    return {layout.cell.east * unit * equator * std::cos(latitude) / std::sqrt(w),
            layout.cell.south * unit * equator * (1 - eccentricity2) / std::pow(w, 1.5)};
}

Point spacingInSystem(const Layout& layout, OGRSpatialReferenceH system, QStringList& notes) {
    const double equator = GDAL(OSRGetSemiMajor)(system, nullptr);
    if (GDAL(OSRIsGeographic)(system) != 0) {
        notes
            << Core::tr("Its cells are in degrees, and are measured at latitude %L1°.").arg(layout.middle(), 0, 'f', 2);
        return spacingOfAngles(layout, GDAL(OSRGetAngularUnits)(system, nullptr), equator,
                               GDAL(OSRGetSemiMinor)(system, nullptr));
    }
    const double unit = GDAL(OSRGetLinearUnits)(system, nullptr);
    if (unit != 1)
        notes << Core::tr("Its cells are in units of %L1 m. Its heights are in metres, unless it or you say otherwise.")
                     .arg(unit);
    const Point cell = layout.cell * unit;
    const QString projection = GDAL(OSRGetAttrValue)(system, "PROJECTION", 0);
    const bool mercator = projection.startsWith("Mercator") || projection.contains("Pseudo_Mercator");
    if (!mercator && projection != SRS_PT_EQUIRECTANGULAR)
        return cell;
    const auto stated = [&](const char* name, double usual = 0) {
        return GDAL(OSRGetNormProjParm)(system, name, usual, nullptr);
    };
    const double scale =
        stated(SRS_PP_SCALE_FACTOR, 1) * std::cos(stated(SRS_PP_STANDARD_PARALLEL_1) * radiansInDegree);
    const double northing = (layout.middle() * unit - stated(SRS_PP_FALSE_NORTHING)) / equator; // In radii.
    const double latitude = mercator ? std::atan(std::sinh(northing / scale))
                                     : northing + stated(SRS_PP_LATITUDE_OF_ORIGIN) * radiansInDegree;
    notes << Core::tr("Its projection stretches the ground, so its cells are measured at latitude %L1°.")
                 .arg(latitude / radiansInDegree, 0, 'f', 2);
    const double shrink = std::cos(latitude) / scale;
    return {cell.east * shrink, cell.south * (mercator ? shrink : 1)};
}

Point spacingInUnit(const Layout& layout, const MappedFile& file, CellUnit unit, QStringList& notes) {
    const bool guessed = unit == CellUnit::Automatic;
    if (guessed ? !looksLikeDegrees(layout) : unit != CellUnit::Degrees) {
        if (guessed)
            notes << Core::tr("It has no coordinate system, so its cells are taken to be in metres.");
        return layout.cell * (unit == CellUnit::Feet ? metresInFoot : 1);
    }
    if (!layout.fitsTheGlobe())
        file.refuse(Core::tr("its corners are not on the globe, so its cells cannot be in degrees."));
    if (guessed)
        notes << Core::tr("It has no coordinate system, but its cells look like degrees, and are measured at latitude "
                          "%1°.")
                     .arg(layout.middle(), 0, 'f', 2);
    return spacingOfAngles(layout, radiansInDegree, SRS_WGS84_SEMIMAJOR,
                           SRS_WGS84_SEMIMAJOR * (1 - 1 / SRS_WGS84_INVFLATTENING));
}

} // namespace

void georeference(Raster& raster, const MappedFile& file, const GdalFile& gdal, OGRSpatialReferenceH system,
                  CellUnit unit) {
    const auto transform = gdal.transform();
    if (!transform)
        return;
    const auto [left, across, shearAcross, top, shearDown, down] = *transform;
    constexpr double straight = 1e-6;
    if (std::abs(shearAcross) > straight * std::abs(down) || std::abs(shearDown) > straight * std::abs(across))
        file.refuse(Core::tr("its rows do not run from west to east. Turn it north up first, as gdalwarp does."));
    const double right = left + across * raster.values.width();
    const double bottom = top + down * raster.values.height();
    const Layout layout{{std::abs(across), std::abs(down)},
                        std::min(left, right),
                        std::max(left, right),
                        std::min(top, bottom),
                        std::max(top, bottom)};

    const bool known = system != nullptr && unit == CellUnit::Automatic;
    const Point spacing =
        known ? spacingInSystem(layout, system, raster.notes) : spacingInUnit(layout, file, unit, raster.notes);
    if (!(spacing.east > 0 && spacing.south > 0 && std::isfinite(spacing.length())))
        file.refuse(Core::tr("its cells have no size on the ground."));
    raster.spacing = spacing;
    if (!known)
        raster.options << "cell-unit";
    if (down > 0) {
        flipRows(raster.values);
        raster.notes << Core::tr("Its south row comes first, so it has been turned north up.");
    }
    if (across < 0) {
        flipColumns(raster.values);
        raster.notes << Core::tr("Its east column comes first, so it has been turned west to the left.");
    }
}

} // namespace khamsin
