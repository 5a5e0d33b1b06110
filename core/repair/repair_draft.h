#pragma once

#include "core/analysis/board.h"
#include "core/repair/repair.h"

namespace mapwright {

/// A repair in the making: what may be changed, and how a change is made. A copy is cheap.
class RepairDraft {
public:
    RepairDraft(const Legend& legend, Repair repair, bool mayTouchEdits);

    const Legend& legend() const { return *m_legend; }
    const Repair& repair() const { return m_repair; }
    const Level& level() const { return m_repair.level; }

    /// Whether a cell has no terrain and no tile.
    bool isVoid(QPoint cell) const;
    bool mayChange(QPoint cell) const;
    bool mayChange(const Board::Piece& piece) const;
    bool mayPlaceOn(QPoint cell) const;

    /// Makes a cell walkable: water gets a bridge, and a wall the ground of the floor cell `like`.
    void open(QPoint cell, QPoint like);
    /// Makes a cell block, as the cell `like` does or else as a wall. False if nothing would.
    bool close(QPoint cell, std::optional<QPoint> like);
    void move(const Board::Piece& piece, QPoint to);
    void remove(const Board::Piece& piece);
    void add(const QString& type, QPoint cell);
    void note(const QString& sentence, QPoint cell) { m_repair.steps.append({sentence, cell}); }

private:
    bool isEdited(QPoint cell) const;
    bool isEdited(const Board::Piece& piece) const;
    bool blocks(int layerId, TileRef tile) const;
    Cell openedCell(Cell cell, Cell like) const;
    void setTerrain(QPoint cell, Cell value);
    /// The list of its layer that holds the piece, and its place in that.
    std::pair<QList<MapObject>*, qsizetype> locate(const Board::Piece& piece);

    const Legend* m_legend;
    Repair m_repair;
    bool m_mayTouchEdits;
    /// Ids, the topmost first.
    QList<int> m_terrainLayers;
    QList<int> m_tileLayers;
    QSet<int> m_blockingLayers;
    QSet<int> m_lockedLayers;
};

} // namespace mapwright
