#include "editor/widgets/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QFile>
#include <QIconEngine>
#include <QImageReader>
#include <QLibraryInfo>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace khamsin {
namespace {

struct Colours {
    QRgb window, button, base, text, quietText, disabledText, accentText, highlight;
};

constexpr Colours dark{0x2b2d32, 0x3a3c42, 0x1e1f23, 0xe4e4e6, 0xa0a3aa, 0x787a80, 0xe8a04e, 0xca8b44};
constexpr Colours light{0xf0eeea, 0xf6f5f2, 0xffffff, 0x24252a, 0x5c5f66, 0x9a9b9e, 0x96500a, 0xe39a45};

QPalette paletteOf(const Colours& colours) {
    QPalette palette(QColor(colours.button), QColor(colours.window));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::PlaceholderText, colours.quietText);
    palette.setColor(QPalette::Highlight, colours.highlight);
    palette.setColor(QPalette::HighlightedText, QColor(20, 20, 22));
    palette.setColor(QPalette::Link, colours.accentText);
    return palette;
}

class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        // A click on a slider's groove moves its handle there.
        if (hint == SH_Slider_AbsoluteSetButtons)
            return Qt::LeftButton;
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QColor accent = option->palette.color(QPalette::Highlight);
        // Fusion's own marks for the tool in hand and for a check box hardly show on a dark window.
        if (element == PE_PanelButtonTool && option->state.testFlag(State_On)) {
            accent.setAlpha(80);
            drawFrame(*painter, option->rect, option->palette.color(QPalette::Highlight), accent);
            return;
        }
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox)
            drawFrame(*painter, option->rect, option->palette.color(QPalette::Disabled, QPalette::Text), Qt::NoBrush);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_ScrollBarExtent ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        if (control != CC_ScrollBar) {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
            return;
        }
        // In Fusion's scroll bar, the handle is hard to tell from the groove.
        painter->fillRect(option->rect, option->palette.window());
        const QColor grey = option->palette.color(
            option->state.testFlag(State_MouseOver) ? QPalette::Active : QPalette::Disabled, QPalette::Text);
        drawFrame(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3), grey,
                  grey);
    }

private:
    static void drawFrame(QPainter& painter, const QRectF& rect, const QColor& line, const QBrush& fill) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(line);
        painter.setBrush(fill);
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        painter.restore();
    }
};

/// Draws an SVG file anew for each size and palette.
class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(QString path) : path_(std::move(path)) {}

    QIconEngine* clone() const override { return new ThemedIcon(path_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette palette = QApplication::palette();
        const auto colour = [&](QPalette::ColorRole role) {
            if (mode == QIcon::Disabled)
                return palette.color(QPalette::Disabled, QPalette::Text).name();
            return palette.color(mode == QIcon::Selected ? QPalette::HighlightedText : role).name();
        };
        const int side = std::min(size.width(), size.height());
        const QString key = path_ + colour(QPalette::Text) + colour(QPalette::Link) + QString::number(side);
        static QHash<QString, QImage> known;
        QImage& drawn = known[key];
        QFile file(path_);
        if (!drawn.isNull() || !file.open(QIODevice::ReadOnly))
            return QPixmap::fromImage(drawn);
        QByteArray svg = QString::fromUtf8(file.readAll())
                             .replace(QColor(dark.text).name(), colour(QPalette::Text))
                             .replace(QColor(dark.accentText).name(), colour(QPalette::Link))
                             .toUtf8();
        QBuffer buffer(&svg);
        QImageReader reader(&buffer, "svg");
        reader.setScaledSize({side, side});
        drawn = reader.read();
        return QPixmap::fromImage(drawn);
    }

private:
    QString path_;
};

} // namespace

void applyTheme(Theme theme) {
    if (dynamic_cast<EditorStyle*>(QApplication::style()) == nullptr)
        QApplication::setStyle(new EditorStyle);
    // Older caches never let go of a key, and Fusion makes new ones for every widget.
    if (QLibraryInfo::version() < QVersionNumber(6, 5, 3))
        QPixmapCache::setCacheLimit(0);
    const QPalette palette = paletteOf(theme == Theme::Dark ? dark : light);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/icons/khamsin.svg"));
    QApplication::setDesktopFileName("khamsin"); // Wayland takes the icon from there.
}

QIcon themeIcon(const QString& name) {
    const QString path = ":/icons/" + name + ".svg";
    return QFile::exists(path) ? QIcon(new ThemedIcon(path)) : QIcon();
}

QColor windColour(const QPalette& palette) {
    return palette.color(QPalette::Base).lightness() < 128 ? QColor(110, 220, 255) : QColor(0, 120, 190);
}

} // namespace khamsin
