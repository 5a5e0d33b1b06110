#pragma once

#include "core/model/movement.h"

#include <QList>
#include <QRect>

namespace mapwright::hills {

/// A piece of the course, before it is put into the level. It grows to the right from x = 0, and
/// its y counts up from the level's bottom. A character on ground of the height h has its feet at
/// y = h.
class Stretch {
public:
    struct Block {
        /// Its "top" is its lowest row.
        QRect cells;
        SideKind kind = SideKind::Air;
    };
    struct Entity {
        /// A key of the standard legend.
        QString type;
        QPoint cell;
    };

    explicit Stretch(int height) : m_height(height), m_lowest(height), m_highest(height) {}

    int width() const { return m_width; }
    /// Returns the height of the ground at its right end.
    int height() const { return m_height; }
    /// Return the heights of the lowest floor, and of the highest place to stand on.
    int lowest() const { return m_lowest; }
    int highest() const { return m_highest; }
    /// Later blocks cover earlier ones.
    const QList<Block>& blocks() const { return m_blocks; }
    const QList<Entity>& entities() const { return m_entities; }

    void rise(int cells)
    {
        m_height += cells;
        reach(m_height);
    }
    /// These append columns.
    void ground(int cells) { hollow(cells, 0); }
    void hollow(int cells, int depth)
    {
        fill({m_width, 0, cells, m_height - depth}, SideKind::Solid);
        reach(m_height - depth);
        m_width += cells;
    }
    void chasm(int cells) { m_width += cells; }

    void fill(const QRect& cells, SideKind kind) { m_blocks.append({cells, kind}); }
    /// Adds a row of cells to stand on at the height `top`.
    void ledge(int x, int top, int cells, SideKind kind = SideKind::Platform)
    {
        fill({x, top - 1, cells, 1}, kind);
        reach(top);
    }
    void cave(const QRect& cells, SideKind kind = SideKind::Air)
    {
        fill(cells, kind);
        reach(cells.top());
    }
    void add(const QString& type, QPoint cell) { m_entities.append({type, cell}); }

private:
    void reach(int height)
    {
        m_lowest = std::min(m_lowest, height);
        m_highest = std::max(m_highest, height);
    }

    int m_width = 0;
    int m_height;
    int m_lowest;
    int m_highest;
    QList<Block> m_blocks;
    QList<Entity> m_entities;
};

} // namespace mapwright::hills
