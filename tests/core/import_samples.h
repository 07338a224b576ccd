#pragma once

#include "core/io/import/import_layer.h"
#include "tests/support/checks.h"
#include "tests/support/scenes.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <QImage>
#include <QtEndian>
#include <gdal_frmts.h>
#include <gdal_priv.h>

// Writers of the files that users bring, none of which shares code with the readers.
namespace khamsin::test {

struct Tiff {
    GDALDataType type = GDT_Float32;
    std::optional<std::array<double, 6>> transform{};
    const char* system = nullptr;
    std::vector<const char*> creation{};
    std::function<void(GDALRasterBand&)> describe{};
};

inline void writeTiff(const QString& path, Channels bands, Tiff tiff = {}) {
    GDALRegister_GTiff();
    const auto [width, height] = bands[0].size();
    tiff.creation.push_back(nullptr);
    const GDALDatasetUniquePtr dataset(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
        qUtf8Printable(path), width, height, int(bands.size()), tiff.type, tiff.creation.data()));
    if (tiff.transform)
        dataset->SetGeoTransform(tiff.transform->data());
    if (tiff.system != nullptr) {
        OGRSpatialReference system;
        QCOMPARE(system.SetFromUserInput(tiff.system), OGRERR_NONE);
        dataset->SetSpatialRef(&system);
    }
    if (tiff.describe)
        tiff.describe(*dataset->GetRasterBand(1));
    for (int i = 0; i < std::ssize(bands); ++i)
        QCOMPARE(dataset->GetRasterBand(i + 1)->RasterIO(GF_Write, 0, 0, width, height, bands[i][0], width, height,
                                                         GDT_Float32, 4, 4 * bands[i].stride(), nullptr),
                 CE_None);
}

/// Its window does not start at the origin.
inline void writeExr(const QString& path, const std::map<std::string, Grid>& channels) {
    const GridSize size = channels.begin()->second.size();
    const Imath::Box2i window({-3, 5}, {size.width - 4, size.height + 4});
    Imf::Header header(window, window);
    Imf::FrameBuffer buffer;
    for (const auto& [name, values] : channels) {
        header.channels().insert(name, Imf::Channel(Imf::FLOAT));
        buffer.insert(name, Imf::Slice::Make(Imf::FLOAT, values[0], window, 4, 4 * values.stride()));
    }
    Imf::OutputFile file(qUtf8Printable(path), header);
    file.setFrameBuffer(buffer);
    file.writePixels(size.height);
}

/// `place` is the header's lines between the size and the samples.
inline QByteArray ascText(const Grid& values, const QByteArray& place = "xllcorner 0\nyllcorner 0\ncellsize 10\n") {
    QByteArray text = QString("ncols %1\nnrows %2\n").arg(values.width()).arg(values.height()).toLatin1() + place;
    for (int y = 0; y < values.height(); ++y) {
        for (const float value : values.row(y))
            text += ' ' + QByteArray::number(value, 'g', 9);
        text += '\n';
    }
    return text;
}

inline QByteArray wordsOf(const Grid& values, ByteOrder order = ByteOrder::Little) {
    QByteArray bytes;
    for (int y = 0; y < values.height(); ++y) {
        for (const float value : values.row(y)) {
            const auto word = quint16(int(value));
            const quint16 stored = order == ByteOrder::Big ? qToBigEndian(word) : qToLittleEndian(word);
            bytes.append(reinterpret_cast<const char*>(&stored), 2);
        }
    }
    return bytes;
}

inline QImage greyImage(const Grid& levels, bool deep) {
    QImage image(levels.width(), levels.height(), deep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8);
    for (int y = 0; y < levels.height(); ++y) {
        if (deep)
            std::ranges::copy(levels.row(y), reinterpret_cast<quint16*>(image.scanLine(y)));
        else
            std::ranges::copy(levels.row(y), image.scanLine(y));
    }
    return image;
}

} // namespace khamsin::test
