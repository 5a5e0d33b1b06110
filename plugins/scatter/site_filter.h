#pragma once

#include "core/generate/generator.h"

namespace mapwright::scatter {

/// The conditions of a step on a place: its pattern and its rooms.
class SiteFilter {
public:
    explicit SiteFilter(Generation& generation);

    /// Returns true if the pattern's middle is a terrain that blocks.
    bool wantsWall() const { return m_wantsWall; }
    /// Returns true if the step is limited to rooms, and the level has none of them.
    bool findsNoRoom() const { return m_findsNoRoom; }
    /// Returns true if the pattern matches around the first of `cells`, and all of them are in the
    /// right rooms.
    bool accepts(const QRect& cells) const;

private:
    struct Test {
        QPoint at;
        TerrainId terrain = 0;
    };

    void readPattern(const Generation& generation);
    /// Sets the cells of the rooms that the parameter names to `value`.
    void markRooms(Generation& generation, const QString& parameter, quint8 value);

    const Raster<Cell>& m_cells;
    /// The tests of each allowed orientation.
    std::vector<std::vector<Test>> m_patterns;
    bool m_wantsWall = false;
    bool m_findsNoRoom = false;
    /// Empty if the step names no rooms.
    Raster<quint8> m_isAllowed;
};

} // namespace mapwright::scatter
