#pragma once

#include "core/edit/wang_brush.h"
#include "core/movement/blocking_rules.h"
#include "core/movement/named_kinds.h"
#include "core/movement/nav_grid.h"
#include "core/repair/repair.h"

namespace mapwright {

/// A repair in progress. It defines what may be changed, and applies the changes. Cheap to copy.
class RepairDraft {
public:
    /// `definitions` must outlive this object and its copies.
    RepairDraft(const Definitions& definitions, Repair repair, bool mayTouchEdits);

    const Definitions& definitions() const { return *m_definitions; }
    const Legend& legend() const { return m_definitions->legend; }
    const Repair& repair() const { return m_repair; }
    const Level& level() const { return m_repair.level; }

    /// Returns true if the cell has no terrain and no tile.
    bool isVoid(QPoint cell) const;
    bool mayChange(QPoint cell) const;
    bool mayChange(const NavGrid::Entity& entity) const;
    bool mayPlaceOn(QPoint cell) const;
    /// Returns false if an entity of that type was deleted by hand or the entity layer is locked,
    /// unless edits may be changed.
    bool mayRestore(const QString& type) const;
    /// Returns true if the entity is an unrotated box, which grow() requires.
    bool canGrow(const NavGrid::Entity& entity) const;

    /// Makes a cell walkable. Water gets a bridge, and a wall gets the ground of the floor cell
    /// `like`. A generated prop on the cell is removed.
    void open(QPoint cell, QPoint like);
    /// Makes a cell block, by copying the cell `like` or else by placing a wall. Returns false if
    /// neither is possible.
    bool close(QPoint cell, std::optional<QPoint> like);
    /// Returns true if there is a terrain of that kind, or a tile of it to copy.
    bool canBuild(SideKind kind) const;
    /// Makes a cell a platform or a ladder.
    void build(QPoint cell, SideKind kind);

    void move(const NavGrid::Entity& entity, QPoint to);
    void grow(const NavGrid::Entity& entity, const QRect& cells);
    void remove(const NavGrid::Entity& entity);
    /// Moves the generated entities with a role out from under painted walls, as the next run of
    /// the recipe would. Returns false if there are none.
    bool uncoverEntities();
    void add(const QString& type, QPoint cell, const Properties& properties = {});
    void note(const QString& sentence, QPoint cell) { m_repair.steps.append({sentence, cell}); }

    /// Call this before the level is checked or kept. Until then it still lists the props that
    /// open() and build() have removed, because each removal from the list visits all objects.
    void finishChanges();

private:
    /// A layer and the offset at which it is drawn.
    struct DrawnLayer {
        int id = 0;
        QPointF offset;
        /// The shifts in cells. A terrain layer has exactly one. See Placement::tileShifts().
        QList<QPoint> shifts;
    };

    /// Finds the props that may be removed, and returns the level without them.
    Level findLooseProps();
    void removePropOn(QPoint cell);

    const TerrainLayer& terrainOf(const DrawnLayer& layer) const;
    TileRef tileAt(const DrawnLayer& layer, QPoint source) const;
    /// Returns the cells of a tile layer whose tiles are drawn on `cell`.
    QList<QPoint> sourcesOf(const DrawnLayer& layer, QPoint cell) const;
    /// Returns a tile drawn on `cell` that blocks if `blocking` is true, or that does not block if
    /// it is false. Returns a null tile if there is none.
    TileRef tileOn(const DrawnLayer& layer, QPoint cell, bool blocking) const;
    /// Draws `tile` on `cell`. Returns false if the layer does not cover that cell.
    bool drawTile(const DrawnLayer& layer, QPoint cell, TileRef tile);
    void paintWang(int layerId, QPoint cell, WangBrush brush);
    /// Draws the floor of the level's FillStyle, if the recipe has drawn on `cell`.
    void drawGeneratedFloor(QPoint cell);
    /// If the tiles on both cells are in one Wang set, paints `cell` with the colour of `like`, so
    /// that the tiles around it still fit. Returns true if its tile has changed.
    bool paintWangLike(const DrawnLayer& layer, QPoint cell, QPoint like);
    Cell terrainAt(QPoint cell) const;
    /// Returns the layer that defines the cell's terrain. The level must have a terrain layer.
    const DrawnLayer& terrainLayerAt(QPoint cell) const;

    bool isEdited(QPoint cell) const;
    bool isEdited(const NavGrid::Entity& entity) const;
    bool wasDeleted(const QString& type) const;
    bool blocks(int layerId, TileRef tile) const;
    bool isOpen(Cell cell) const;
    Cell openedCell(Cell cell, Cell like) const;
    const Terrain* terrainToBuild(SideKind kind) const;
    /// In a map of tiles, finds the commonest tile of a kind on a layer that may be changed.
    void findTileToCopy(SideKind kind);
    void setTerrain(QPoint cell, Cell value);
    /// Returns the object list that contains the entity, and the entity's index in that list.
    std::pair<QList<MapObject>*, qsizetype> locate(const NavGrid::Entity& entity);

    const Definitions* m_definitions;
    Repair m_repair;
    bool m_mayTouchEdits;
    std::shared_ptr<const Placement> m_placement;
    /// The terrain and tile layers, topmost first.
    QList<DrawnLayer> m_terrainLayers;
    QList<DrawnLayer> m_tileLayers;
    BlockingRules m_blocking;
    /// Set only in side view.
    std::shared_ptr<const NamedKinds> m_kinds;
    /// For platforms and ladders, an index into m_tileLayers and the tile to draw there.
    QMap<SideKind, std::pair<qsizetype, TileRef>> m_tilesToCopy;
    QSet<int> m_lockedLayers;
    /// 1 where no change of terrain or tiles can make floor, for example under a blocking object.
    Grid<quint8> m_isFixed;
    /// The origins of the generated props that no lock holds, by their cells.
    QMultiHash<QPoint, QString> m_looseProps;
    QSet<QString> m_removedProps;
    bool m_hasPropsToDrop = false;
};

} // namespace mapwright
