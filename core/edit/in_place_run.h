#pragma once

#include "core/edit/fill_painter.h"
#include <QRegion>

namespace mapwright {

/// What a run changes in a level that it draws in place.
struct FillResult {
    struct Redraw {
        int layer = 0;
        Grid<TileRef> before;
        Grid<TileRef> after;
    };

    TileFill fill;
    QList<Redraw> redraws;
    /// The object layer whose shapes block, or 0, and the rectangles that cover the new walls
    /// there.
    int wallLayer = 0;
    QList<MapObject> walls;
    /// False if the walls that were drawn do not block by the level's rules.
    bool doWallsBlock = true;
};

/// Runs a recipe on a map's own tile layers. The steps work on terrainLevel(), in which the map is
/// floor and wall, and draw() turns their result into tiles.
///
/// Inside the steps' areas, the recipe replaces the tiles of its layer, and the marks on the map's
/// collision layer. It keeps every cell that was edited after it drew there, that is locked, or
/// that something on another layer blocks.
class InPlaceRun {
public:
    /// `level` must have a fill. Throws Error if its layer or its Wang set no longer exists.
    InPlaceRun(Definitions definitions, Level level);
    Q_DISABLE_COPY_MOVE(InPlaceRun)
    ~InPlaceRun() = default;

    /// Returns the level with a terrain layer in place of its tile layers.
    Level terrainLevel() const;
    /// Returns the part of the steps' result that is to be drawn: the cells of `shaped`, and those
    /// that differ from the map.
    Grid<Cell> partToDraw(const Grid<Cell>& cells, const QRegion& shaped) const;
    FillResult draw(const Grid<Cell>& base) const;

private:
    const Grid<TileRef>& tilesOf(int layerId) const
    {
        return m_level.content<TileLayer>(layerId)->tiles;
    }
    void findCollisionLayer();
    void findHandWork();
    void removeGenerated();
    void keepWhatOthersBlock();
    /// Returns floor or wall, as the map has it without the recipe.
    Cell bareTerrainAt(QPoint cell) const;
    FilledLayer recordOf(int layerId, const Grid<TileRef>& after) const;
    Grid<TileRef> marksFor(const Grid<TileRef>& art, const Raster<quint8>& uses) const;
    QList<MapObject> wallsFor(const Grid<TileRef>& art, const Grid<Cell>& base) const;

    Definitions m_definitions;
    Level m_level;
    const TileFill& m_fill;
    FillPainter m_painter;
    QRegion m_area;
    /// The layer that says what blocks, if the art does not. At most one of these is not 0.
    int m_marksLayer = 0;
    int m_wallLayer = 0;
    Grid<quint8> m_edited;
    /// A FillPainter::Use for each cell. No cell is Drawn yet.
    Raster<quint8> m_uses;
    /// The level without what the recipe drew, and its walkable cells.
    Level m_bare;
    Raster<quint8> m_walkable;
    Cell m_floor;
    Cell m_wall;
};

/// Applies the result. A tile that has changed since the run began stays as it is.
void applyFill(Level& level, const FillResult& result);

/// Makes the recipe's tiles show again on `cells`, in place of hand work. The level must have a
/// fill.
MAPWRIGHT_EXPORT void revertToFill(const Definitions& definitions, Level& level,
                                   const QRegion& cells);

/// Gives each generated object an id that follows the map's own, unless the level spreads its ids.
void numberGeneratedObjects(Level& level);

} // namespace mapwright
