#pragma once

#include "core/desert/layers.h"
#include "core/io/import/import_options.h"

namespace khamsin {

/// A file's samples in a layer's unit and within its limits, on square cells, north up.
struct Import {
    Layer layer = Layer::Bedrock;
    Grid values{};
    std::optional<double> cell{};      ///< In metres, if the file has one.
    std::optional<ValueRange> range{}; ///< What its lowest and highest possible values were taken to stand for.
    QStringList notes{};
    QStringList options{}; ///< The keys of the import options that mattered.
};

/// `path` is for messages. Throws Error.
Import interpret(Raster raster, const QString& path, const LayerInfo& layer, const ImportOptions& options);

/// The keys of the import options that matter in interpret(), even if it throws.
QStringList optionsFor(const Raster& raster, const LayerInfo& layer, const ImportOptions& options);

} // namespace khamsin
