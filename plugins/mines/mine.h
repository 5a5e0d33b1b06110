#pragma once

#include "core/generate/toolkit/side_ways.h"
#include "plan.h"
#include "template_picker.h"

namespace mapwright::mines {

/// Draws the rooms of a plan, and makes sure that they lead to each other.
class Mine {
public:
    explicit Mine(SideSite& site) : m_site(site), m_ways(site) {}

    void draw(const Slot& slot, const TemplatePicker::Choice& choice);
    /// Joins each room to the next in its row and to the one that it drops into. `waysBack` of the
    /// drops can be climbed too. Reports the fraction that is done.
    void joinRooms(Share waysBack, const std::function<void(double)>& progress);
    void finish() { m_ways.finish(m_start, m_exit); }

private:
    struct Room {
        Slot slot;
        /// Where its template has the start and the exit, or else where they would suit.
        QPoint start;
        QPoint exit;
        /// A place in its main area.
        std::optional<QPoint> middle;
    };

    void openCeiling(const QRect& cells);
    void findPlaces();

    SideSite& m_site;
    SideWays m_ways;
    std::vector<Room> m_rooms;
    std::optional<QPoint> m_start;
    std::optional<QPoint> m_exit;
};

} // namespace mapwright::mines
