#include "space.h"

#include "core/grid/mask.h"

namespace mapwright::rooms {

bool Space::hasRoomFor(const Piece& piece) const
{
    const QRect bounds = piece.bounds();
    if (!m_taken.bounds().contains(bounds))
        return false;
    // A room's object belongs to its centre cell, which may be outside an L-shaped outline.
    if (m_fixed[bounds.topLeft() + QPoint(bounds.width() / 2, bounds.height() / 2)] != 0)
        return false;
    for (const QRect& part : piece.pose->outline) {
        const QRect rect = part.translated(piece.origin);
        for (int y = rect.top(); y <= rect.bottom(); ++y) {
            if (isAnyMarked(m_taken.row(y).subspan(rect.left(), rect.width())))
                return false;
        }
    }
    return true;
}

std::optional<Piece> Space::nearMiddle(Piece piece, const std::function<void()>& keepAlive) const
{
    const QRect own = piece.pose->outline.boundingRect();
    const QSize slack = m_taken.size() - own.size();
    if (!slack.isValid())
        return std::nullopt;
    const QPoint middle = QPoint(slack.width() / 2, slack.height() / 2) - own.topLeft();
    const int lastRing = (std::max(slack.width(), slack.height()) + 1) / 2;
    for (int ring = 0; ring <= lastRing; ++ring) {
        keepAlive();
        for (int along = -ring; along <= ring; ++along) {
            for (const QPoint side : sideSteps) {
                piece.origin = middle + side * ring + side.transposed() * along;
                if (hasRoomFor(piece))
                    return piece;
            }
        }
    }
    return std::nullopt;
}

void Space::fill(const Piece& piece, quint8 value)
{
    for (const QRect& part : piece.pose->outline)
        forEachCell(part.translated(piece.origin), [&](QPoint cell) { m_taken[cell] = value; });
}

} // namespace mapwright::rooms
