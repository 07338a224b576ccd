#pragma once

#include "editor/document/document.h"

namespace khamsin {

/// A tool's live preview on the open desert, which becomes one undo step when it is accepted. Picking another tool
/// accepts it, and so does anything else that reads or changes the layers.
class ToolSession : public QObject {
    Q_OBJECT

public:
    explicit ToolSession(Document& document, QObject* parent = nullptr);

    bool isPreviewing() const { return backup_ != nullptr; }

    /// Runs the edit on the desert as it was when the preview began, so two do not stack.
    void apply(const Edit& edit);
    /// Runs the edit again, on the result.
    void repeat(const Edit& edit);
    /// Returns to the desert as it was when the preview began.
    void reset();
    void accept();

private:
    void begin(const Edit& edit);
    void end();

    Document& document_;
    const Tool* tool_ = nullptr;
    std::shared_ptr<Backup> backup_;
};

} // namespace khamsin
