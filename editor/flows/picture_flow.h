#pragma once

#include "editor/document/picture_writer.h"

namespace khamsin {

class FileFlows;

/// From the menu to a still or the frames of a time-lapse.
class PictureFlow : public QObject {
    Q_OBJECT

public:
    /// `shotNow` gives the view as it is, at the viewport's size.
    PictureFlow(Document& document, FileFlows& files, std::function<Shot()> shotNow, QWidget* window);

    void ask(bool timeLapse);

private:
    struct Options {
        int width = 1920;
        int height = 1080;
        TimeLapse lapse{};
    };

    static ParameterTable<Options> optionsTable(bool timeLapse);
    void askWhere(bool timeLapse);
    void start(bool timeLapse, const QString& path);

    Document& document_;
    FileFlows& files_;
    std::function<Shot()> shotNow_;
    QWidget* window_;
    Options options_;
    bool busy_ = false;
    PictureWriter writer_;
};

} // namespace khamsin
