#pragma once

#include "editor/ui/tools/cell_tool.h"

namespace mapwright {

/// Paints along the pointer's path, without gaps at any speed.
class BrushTool : public CellTool {
public:
    using CellTool::CellTool;

    QString hint() const override;

protected:
    /// Returns the cells that the brush covers between the two points. By default, uses the size
    /// and shape from the options.
    virtual QRegion trail(QPoint from, QPoint to) const;
    /// Receives the first cell of a stroke, before trail() is called.
    virtual void startAt(QPoint) {}

    QRegion hoverCells(const Pointer& pointer) override;
    QRegion begin(const Pointer& pointer) override;
    QRegion drag(const Pointer& pointer) override;

private:
    /// The brush's last position. Shift draws a line from there.
    std::optional<QPoint> m_last;
};

} // namespace mapwright
