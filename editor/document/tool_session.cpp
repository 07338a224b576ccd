#include "editor/document/tool_session.h"

namespace khamsin {

ToolSession::ToolSession(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::aboutToAct, this, &ToolSession::accept);
}

void ToolSession::begin(const Edit& edit) {
    if (isPreviewing() && tool_->key == edit.tool)
        return;
    accept();
    tool_ = &findTool(edit.tool);
    backup_ = std::make_shared<Backup>(tool_->writes);
    document_.setPreview(backup_.get());
}

void ToolSession::end() {
    const std::shared_ptr<Backup> ended = std::exchange(backup_, nullptr);
    document_.setPreview(nullptr);
}

void ToolSession::apply(const Edit& edit) {
    begin(edit);
    document_.worker().post(
        [backup = backup_, edit](Desert& desert) {
            backup->keepOrRestore(desert);
            applyEdit(desert, edit);
        },
        backup_.get());
}

void ToolSession::repeat(const Edit& edit) {
    if (isPreviewing() && tool_->key == edit.tool)
        document_.worker().post([edit](Desert& desert) { applyEdit(desert, edit); });
    else
        apply(edit);
}

void ToolSession::reset() {
    if (!isPreviewing())
        return;
    document_.worker().post([backup = backup_](Desert& desert) { backup->exchange(desert); });
    end();
}

void ToolSession::accept() {
    if (!isPreviewing())
        return;
    document_.recordEdit(tool_->label, backup_);
    end();
}

} // namespace khamsin
