#pragma once

#include "editor/ui/tools/tool.h"

namespace mapwright {

/// Places the selected entity type on a cell, and drags existing entities between cells.
class EntityTool : public Tool {
public:
    using Tool::Tool;

    QString name() const override { return Tr::tr("Place entities"); }
    QString hint() const override;
    bool acceptsInk(Ink ink) const override { return ink == Ink::Entity; }
    bool worksOnObjects() const override { return true; }
    Qt::CursorShape cursor() const override
    {
        return m_under ? Qt::SizeAllCursor : Qt::CrossCursor;
    }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override;
    bool cancel() override;
    void paint(OverlayPainter& overlay) const override;

private:
    ObjectRef place(Level& draft, QPoint cell) const;

    /// The hovered cell, if it is in the level.
    QRect m_cell;
    std::optional<ObjectRef> m_under;
    std::optional<ObjectRef> m_carried;
};

} // namespace mapwright
