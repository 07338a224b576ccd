#pragma once

#include <QElapsedTimer>
#include <QStatusBar>

class QLabel;

namespace khamsin {

class Document;
class Exporter;
class ProgressStrip;
class Viewport;

/// Shows what the mouse will do, what the document is busy with, any export, the ground under the cursor, simulated
/// time and steps a second.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Document& document, Exporter& exporter, const Viewport& viewport, QWidget* parent = nullptr);

    /// Call it when the tool in hand has changed.
    void showMouse();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addExportStrip(Exporter& exporter);
    QLabel* addReadout(const char* name, const QString& widest, const QString& help);
    void showActivity();
    void showGround();
    void showPace();
    static QString describeTime(double seconds);

    Document& document_;
    const Viewport& viewport_;
    ProgressStrip* progress_;
    QLabel* mouse_;
    QLabel* ground_;
    QLabel* time_;
    QLabel* rate_;
    QElapsedTimer sinceCount_;
    std::int64_t stepsCounted_ = 0;
    bool running_ = false;
};

} // namespace khamsin
