#pragma once

#include <QLabel>

namespace khamsin {

class Document;

/// Says, over the view, why the dunes will not be as the user expects.
class WarningBanner : public QLabel {
    Q_OBJECT

public:
    WarningBanner(const Document& document, QWidget* view);
};

} // namespace khamsin
