#pragma once

#include <QDialog>

namespace khamsin {

/// A window that shows the Markdown pages that are installed with the program.
class Manual : public QDialog {
    Q_OBJECT

public:
    /// Opens it beside `window`, or brings it to the front.
    static void showFor(QWidget& window);

private:
    Manual(const QString& folder, QWidget& window);
};

} // namespace khamsin
