#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QScrollArea;

namespace khamsin {

class CardList;
class Document;
class FileFlows;
class PresetFlows;

/// Pictures of recent projects and of presets to start from. It lies under the view, so the desert is never covered,
/// and hides once the user has chosen one.
class StartScreen : public QWidget {
    Q_OBJECT

public:
    StartScreen(Document& document, FileFlows& files, PresetFlows& presets, QWidget* parent = nullptr);

    /// Unless the user has said not to show it when the editor starts.
    static bool isWantedAtStart();
    /// With the focus on its first card.
    void present();

protected:
    bool event(QEvent* event) override;

private:
    struct Section {
        QLabel* heading = nullptr;
        CardList* cards = nullptr;
    };

    QBoxLayout* makeTitleRow();
    Section addSection(const char* name, const QString& title);
    void fill();
    /// Stops what the document is busy with, such as growing the first dunes, and then acts.
    void choose(const std::function<void()>& act);
    void actIfIdle();

    Document& document_;
    FileFlows& files_;
    std::function<void()> chosen_;
    QScrollArea* area_;
    Section recent_;
    Section own_;
    Section builtIn_;
};

} // namespace khamsin
