#include "editor/features/playtest/chase_camera.h"

namespace mapwright {

namespace {

/// Shares of the view: the look ahead, how far a jump goes before the view follows, and how far
/// from the middle the character can ever get.
constexpr double fullLead = 0.1;
constexpr double jumpSlack = 0.2;
constexpr double maxLag = 0.46;

/// Moves about two thirds of the way in each `lag` seconds.
double eased(double from, double to, double seconds, double lag)
{
    return std::lerp(to, from, std::exp(-seconds / lag));
}

double keptInside(double centre, double view, double level)
{
    // A rim shows where the level ends.
    const double half = view * maxLag;
    return 2 * half >= level ? level / 2 : std::clamp(centre, half, level - half);
}

} // namespace

void ChaseCamera::follow(const Figure& figure, const QRectF& box, const QRectF& level, QSizeF view,
                         double seconds)
{
    const QPointF middle = box.center();
    if (figure.stance == Figure::Stance::Running)
        m_lead = eased(m_lead, figure.facesLeft ? -fullLead : fullLead, seconds, 0.4);
    const double slack = figure.stance == Figure::Stance::InAir ? jumpSlack * view.height() : 0;
    const QPointF target(
        keptInside(middle.x() + m_lead * view.width(), view.width(), level.width()),
        keptInside(std::clamp(m_centre.y(), middle.y(), middle.y() + slack), view.height(),
                   level.height()));
    const QSizeF reach = view * maxLag;
    m_centre = {std::clamp(eased(m_centre.x(), target.x(), seconds, 0.14),
                           middle.x() - reach.width(), middle.x() + reach.width()),
                std::clamp(eased(m_centre.y(), target.y(), seconds, 0.13),
                           middle.y() - reach.height(), middle.y() + reach.height())};
}

} // namespace mapwright
