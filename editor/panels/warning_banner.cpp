#include "editor/panels/warning_banner.h"

#include "editor/document/document.h"

namespace khamsin {

WarningBanner::WarningBanner(const Document& document, QWidget* view) : QLabel(view) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setStyleSheet("background: rgba(18, 22, 30, 210); color: #ffd28c; border-radius: 5px; padding: 7px;");
    setWordWrap(true);
    move(10, 10);
    hide();
    connect(&document, &Document::snapshotChanged, this, [this, &document] {
        const QString warnings = document.snapshot()->warnings.join('\n');
        if (warnings == text())
            return;
        setText(warnings);
        constexpr int width = 420;
        resize(width, heightForWidth(width));
        setVisible(!warnings.isEmpty());
    });
}

} // namespace khamsin
