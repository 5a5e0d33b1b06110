#pragma once

#include "editor/features/world/shown_link.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

class OverlayPainter;

/// Shows on the canvas where the current level's links lead, and its references into other levels.
class LinkMarks : public QObject {
    Q_OBJECT

public:
    explicit LinkMarks(const WindowParts& parts);

    bool isEmpty() const { return marks().isEmpty(); }
    /// Goes to the other end of the selected object's link or reference, or else of the one nearest
    /// to the pointer.
    void follow();
    /// Returns the links of World::links that have an end on a selected object.
    QList<WorldLink> selectedLinks() const;

private:
    struct Mark {
        LinkSpot here;
        /// Unset if the other end is missing.
        std::optional<LinkSpot> there;
        QString text;
        QRgb colour = 0;
        /// Unset for a reference.
        std::optional<WorldLink> link;
        /// In the coordinates of an object's `position`.
        QPointF at;
    };

    const QList<Mark>& marks() const;
    void addLinks(QList<Mark>& marks) const;
    void addReferences(QList<Mark>& marks) const;
    bool isSelected(const Mark& mark) const;
    void paint(OverlayPainter& overlay) const;

    Context& m_context;
    std::optional<QPoint> m_hovered;
    /// Found on demand, and dropped when the project or the level changes.
    mutable std::optional<QList<Mark>> m_marks;
};

} // namespace mapwright
