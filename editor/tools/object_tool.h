#pragma once

#include "editor/document/object_session.h"
#include "editor/viewport/viewport.h"

#include <QCoreApplication>

namespace khamsin {

/// Places objects with a click, and chooses and drags them. The chosen one has a handle that turns and scales it.
class ObjectTool : public MouseTool {
    Q_DECLARE_TR_FUNCTIONS(ObjectTool)

public:
    struct Link {
        Document& document;
        ObjectSession& session;
        Viewport& view;
        /// Null if none is. It is good until the scenery next changes.
        std::function<const Prop*()> chosen;
        std::function<void(int id)> choose;
        std::function<void(Point)> place;
    };

    explicit ObjectTool(Link link) : link_(std::move(link)) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void click(const Pointer& pointer) override;
    std::vector<Mark> marks(std::optional<QPointF> mouse) const override;
    QString hint() const override;

private:
    enum class Grip { None, Body, Handle };

    const Prop* propAt(QPointF pixel) const;
    bool isOnHandle(QPointF pixel) const;

    Link link_;
    Grip grip_ = Grip::None;
    QPointF pressed_;
    QPointF offset_; // From the mouse to the place that it holds.
    bool moved_ = false;
};

} // namespace khamsin
