#pragma once

#include "core/play/live_play.h"

namespace mapwright {

/// Follows the character in side view. It looks ahead, does not bob with every jump, and shows as
/// little as it can of what lies outside the level. All lengths are in the level's pixels.
class ChaseCamera {
public:
    QPointF centre() const { return m_centre; }
    void moveTo(QPointF centre) { m_centre = centre; }

    /// Lets time pass. `box` is the figure's body.
    void follow(const Figure& figure, const QRectF& box, const QRectF& level, QSizeF view,
                double seconds);

private:
    QPointF m_centre;
    /// How far it looks ahead, as a share of the view's width.
    double m_lead = 0;
};

} // namespace mapwright
