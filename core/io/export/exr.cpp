#include "core/io/export/raster.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfOutputFile.h>

namespace khamsin {
namespace {

class DeviceStream : public Imf::OStream {
public:
    explicit DeviceStream(QIODevice& device) : Imf::OStream(""), device_(device) {}

    void write(const char* bytes, int count) override { device_.write(bytes, count); }
    std::uint64_t tellp() override { return device_.pos(); }
    void seekp(std::uint64_t position) override { device_.seek(qint64(position)); }

private:
    QIODevice& device_;
};

} // namespace

void writeExr(QIODevice& file, const OutputRaster& raster) {
    Imf::Header header(raster.size().width, raster.size().height);
    header.compression() = Imf::NO_COMPRESSION; // Floats hardly compress.
    Imf::FrameBuffer frame;
    for (std::size_t i = 0; i < std::max<std::size_t>(raster.channels.size(), 3); ++i) {
        const Grid& channel = raster.channels[i % raster.channels.size()];
        const char* name = std::array{"R", "G", "B", "A"}.at(i);
        header.channels().insert(name, Imf::Channel(Imf::FLOAT));
        frame.insert(name, Imf::Slice::Make(Imf::FLOAT, channel[0], header.dataWindow(), sizeof(float),
                                            sizeof(float) * channel.stride()));
    }
    DeviceStream stream(file);
    Imf::OutputFile output(stream, header);
    output.setFrameBuffer(frame);
    output.writePixels(raster.size().height);
}

} // namespace khamsin
