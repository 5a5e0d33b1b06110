#pragma once

#include "editor/ui/tools/cell_tool.h"

namespace mapwright {

/// Paints along the pointer's way, leaving no gap however fast it goes.
class BrushTool : public CellTool {
public:
    using CellTool::CellTool;

    QString hint() const override;

protected:
    /// All that the brush covers on its way. By default it has the options' size and form.
    virtual QRegion trail(QPoint from, QPoint to) const;
    /// Says where a stroke begins, before trail() is asked about it.
    virtual void startAt(QPoint) {}

    QRegion hoverCells(const Pointer& pointer) override;
    QRegion begin(const Pointer& pointer) override;
    QRegion drag(const Pointer& pointer) override;

private:
    /// Where the brush last was, from which Shift draws a line.
    std::optional<QPoint> m_last;
};

} // namespace mapwright
