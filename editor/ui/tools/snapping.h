#pragma once

#include "editor/ui/tools/tool.h"

namespace mapwright {

/// Rounds positions and angles according to the options. Ctrl inverts the snapping setting.
class Snapping {
public:
    Snapping(const ToolOptions& options, const Level& level, bool isInverted = false)
        : m_isOn((options.snapSteps > 0) != isInverted),
          m_steps(m_isOn ? std::max(options.snapSteps, 1) : level.tileSize.width())
    {
    }

    /// Returns the step in cells. With snapping off, the step is one pixel of the art.
    double step() const { return 1.0 / m_steps; }
    double length(double cells) const { return std::round(cells * m_steps) / m_steps; }
    QPointF point(QPointF at) const { return {length(at.x()), length(at.y())}; }
    double angle(double degrees) const
    {
        return m_isOn ? std::round(degrees / 15) * 15 : std::round(degrees);
    }

private:
    bool m_isOn;
    int m_steps;
};

} // namespace mapwright
