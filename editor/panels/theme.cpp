#include "editor/panels/theme.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QToolTip>

namespace khamsin {
namespace {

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

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& icon, const QStyleOption* option) const override {
        if (mode != QIcon::Disabled)
            return QProxyStyle::generatedIconPixmap(mode, icon, option);
        // Greying out does not show on icons that are grey.
        QPixmap faded = icon;
        QPainter painter(&faded);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(faded.rect(), QColor(0, 0, 0, 70));
        return faded;
    }
};

} // namespace

void applyTheme() {
    const QColor text(228, 228, 230);
    const QColor accent(232, 160, 78);
    QPalette palette(QColor(58, 60, 66), QColor(43, 45, 50));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(120, 122, 128));
    }
    palette.setColor(QPalette::Base, QColor(30, 31, 35));
    palette.setColor(QPalette::AlternateBase, QColor(38, 39, 44));
    palette.setColor(QPalette::ToolTipBase, QColor(30, 31, 35));
    palette.setColor(QPalette::PlaceholderText, QColor(160, 163, 170));
    palette.setColor(QPalette::Highlight, accent.darker(115));
    palette.setColor(QPalette::HighlightedText, QColor(20, 20, 22));
    palette.setColor(QPalette::Link, accent);
    QApplication::setStyle(new EditorStyle);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    QApplication::setWindowIcon(themeIcon("khamsin"));
}

QIcon themeIcon(const QString& name) {
    const QString path = ":/icons/" + name + ".svg";
    return QFile::exists(path) ? QIcon(path) : QIcon();
}

QLabel* makeHeading(const QString& text) {
    auto* heading = new QLabel(QString("<b>%1</b>").arg(text));
    heading->setForegroundRole(QPalette::Link);
    return heading;
}

} // namespace khamsin
