#include "editor/viewport/canvas.h"

#include "editor/viewport/offscreen_engine.h"

#include <QOpenGLFunctions>
#include <QOpenGLTextureBlitter>
#include <QOpenGLWidget>
#include <QPainter>

namespace khamsin {
namespace {

using Pass = OffscreenEngine::Pass;

constexpr QColor emptyColour(41, 46, 56);

class OpenGlCanvas : public QOpenGLWidget, public Canvas {
public:
    OpenGlCanvas(OffscreenEngine& engine, QWidget* parent, const std::function<void()>& painted)
        : QOpenGLWidget(parent), engine_(engine) {
        connect(this, &QOpenGLWidget::frameSwapped, this, painted);
    }

    ~OpenGlCanvas() override {
        makeCurrent();
        blitter_.destroy();
        doneCurrent();
    }

    QWidget& widget() override { return *this; }
    bool keepsItsPicture() const override { return false; }

    void present(bool /*groundChanged*/, bool withOverlay) override {
        withOverlay_ = withOverlay;
        update();
    }

protected:
    void initializeGL() override { blitter_.create(); }

    void paintGL() override {
        QOpenGLFunctions& gl = *context()->functions();
        gl.glClearColor(emptyColour.redF(), emptyColour.greenF(), emptyColour.blueF(), 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        if (engine_.drawnShare() == 0)
            return;
        QMatrix3x3 drawnPart;
        drawnPart(0, 0) = drawnPart(1, 1) = engine_.drawnShare();
        blitter_.bind();
        blitter_.blit(engine_.texture(Pass::Ground), {}, drawnPart);
        if (withOverlay_) {
            gl.glEnable(GL_BLEND);
            gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
            blitter_.blit(engine_.texture(Pass::Overlay), {}, drawnPart);
            gl.glDisable(GL_BLEND);
        }
        blitter_.release();
    }

private:
    OffscreenEngine& engine_;
    QOpenGLTextureBlitter blitter_;
    bool withOverlay_ = false;
};

class RasterCanvas : public QWidget, public Canvas {
public:
    RasterCanvas(OffscreenEngine& engine, QWidget* parent, std::function<void()> painted)
        : QWidget(parent), engine_(engine), painted_(std::move(painted)) {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }

    QWidget& widget() override { return *this; }
    bool keepsItsPicture() const override { return true; }

    void present(bool groundChanged, bool withOverlay) override {
        if (groundChanged)
            ground_ = engine_.readBack(Pass::Ground);
        overlay_ = withOverlay ? engine_.readBack(Pass::Overlay) : QImage();
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        if (ground_.isNull())
            painter.fillRect(rect(), emptyColour);
        painter.drawImage(rect(), ground_);
        painter.drawImage(rect(), overlay_);
        painted_();
    }

private:
    OffscreenEngine& engine_;
    std::function<void()> painted_;
    QImage ground_;
    QImage overlay_;
};

} // namespace

Canvas* makeCanvas(OffscreenEngine& engine, QWidget* parent, const std::function<void()>& painted) {
    if (qEnvironmentVariable("KHAMSIN_CANVAS", engine.isSoftware() ? "raster" : "opengl") == "raster")
        return new RasterCanvas(engine, parent, painted);
    return new OpenGlCanvas(engine, parent, painted);
}

} // namespace khamsin
