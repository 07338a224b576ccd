#pragma once

#include "core/io/import/import_layer.h"

#include <QImage>

namespace khamsin {

/// What importing a file with some options would do.
struct ImportPreview {
    static constexpr int side = 400; ///< Of the picture's longer edge.

    struct Request {
        QString path;
        Layer layer = Layer::Bedrock;
        ParameterValues chosen{}; ///< Only the options that the user has set.
        MapGeometry map{};
    };

    ImportOptions options{};
    std::shared_ptr<const Raster> raster{};
    std::shared_ptr<const Import> import{}; ///< Null if there is a problem.
    QString problem{};
    QImage picture{};
    QStringList notes{};
    ParameterValues shown{}; ///< The options that matter, with the values that they came to.
};

/// Slow, and for any thread. It does not read the file again if `last` was read in the same way.
ImportPreview previewImport(const ImportPreview::Request& request, const ImportPreview& last);

} // namespace khamsin
