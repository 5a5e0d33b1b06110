#pragma once

#include "editor/ui/tools/one_shot_tool.h"

namespace mapwright {

/// Shows an object of a template under the pointer until a click places it.
class TemplateTool : public OneShotTool {
public:
    TemplateTool(Workspace& workspace, ObjectTemplate used)
        : OneShotTool(workspace), m_template(std::move(used))
    {
    }

    QString name() const override { return Tr::tr("Place a template"); }
    QString hint() const override;
    Options options() const override { return Snap; }
    bool worksOnObjects() const override { return true; }
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    void move(const Pointer& pointer) override;

protected:
    bool click(const Pointer& pointer) override;

private:
    ObjectRef place(Level& draft, const Pointer& pointer) const;

    ObjectTemplate m_template;
};

} // namespace mapwright
