#pragma once

#include "core/movement/nav_grid.h"
#include "core/repair/repair.h"

namespace mapwright {

/// A repair in the making: what may be changed, and how a change is made. A copy is cheap.
class RepairDraft {
public:
    /// `definitions` must outlive it and its copies.
    RepairDraft(const Definitions& definitions, Repair repair, bool mayTouchEdits);

    const Definitions& definitions() const { return *m_definitions; }
    const Legend& legend() const { return m_definitions->legend; }
    const Repair& repair() const { return m_repair; }
    const Level& level() const { return m_repair.level; }

    /// Whether a cell has no terrain and no tile.
    bool isVoid(QPoint cell) const;
    bool mayChange(QPoint cell) const;
    bool mayChange(const NavGrid::Entity& entity) const;
    bool mayPlaceOn(QPoint cell) const;
    /// False if one of that type was deleted by hand, unless edits may be touched.
    bool mayRestore(const QString& type) const;
    /// Whether the piece is an upright box, which grow() needs.
    bool canGrow(const NavGrid::Entity& entity) const;

    /// Makes a cell walkable: water gets a bridge, and a wall the ground of the floor cell `like`.
    void open(QPoint cell, QPoint like);
    /// Makes a cell block, as the cell `like` does or else as a wall. False if nothing would.
    bool close(QPoint cell, std::optional<QPoint> like);
    void move(const NavGrid::Entity& entity, QPoint to);
    void grow(const NavGrid::Entity& entity, const QRect& cells);
    void remove(const NavGrid::Entity& entity);
    void add(const QString& type, QPoint cell);
    void note(const QString& sentence, QPoint cell) { m_repair.steps.append({sentence, cell}); }

private:
    /// A layer with where it is drawn.
    struct DrawnLayer {
        int id = 0;
        QPointF offset;
        /// One for terrain. See Placement::tileShifts().
        QList<QPoint> shifts;
    };

    const TerrainLayer& terrainOf(const DrawnLayer& layer) const;
    TileRef tileAt(const DrawnLayer& layer, QPoint source) const;
    /// The cells of a tile layer whose tiles are drawn on `cell`.
    QList<QPoint> sourcesOf(const DrawnLayer& layer, QPoint cell) const;
    /// Returns null if no tile that is drawn on the cell blocks or, with `blocking` false, is open.
    TileRef tileOn(const DrawnLayer& layer, QPoint cell, bool blocking) const;
    /// Returns false if the layer does not reach there.
    bool drawTile(const DrawnLayer& layer, QPoint cell, TileRef tile);
    Cell terrainAt(QPoint cell) const;
    /// The layer that decides a cell's terrain. There must be a terrain layer.
    const DrawnLayer& terrainLayerAt(QPoint cell) const;

    bool isEdited(QPoint cell) const;
    bool isEdited(const NavGrid::Entity& entity) const;
    bool wasDeleted(const QString& type) const;
    bool blocks(int layerId, TileRef tile) const;
    Cell openedCell(Cell cell, Cell like) const;
    void setTerrain(QPoint cell, Cell value);
    /// The list of its layer that holds the piece, and its place in that.
    std::pair<QList<MapObject>*, qsizetype> locate(const NavGrid::Entity& entity);

    const Definitions* m_definitions;
    Repair m_repair;
    bool m_mayTouchEdits;
    std::shared_ptr<const Placement> m_placement;
    /// The topmost first.
    QList<DrawnLayer> m_terrainLayers;
    QList<DrawnLayer> m_tileLayers;
    QSet<int> m_blockingLayers;
    QSet<int> m_lockedLayers;
    /// 1 where no change of terrain or tiles could make floor, as under an object that blocks.
    Grid<quint8> m_isFixed;
};

} // namespace mapwright
