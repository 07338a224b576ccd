#pragma once

#include <QListWidget>

namespace khamsin {

class Document;

/// Lists the undo steps. Choosing one undoes or redoes up to it.
class HistoryPanel : public QListWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Document& document, QWidget* parent = nullptr);

protected:
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void showSteps();

    Document& document_;
};

} // namespace khamsin
