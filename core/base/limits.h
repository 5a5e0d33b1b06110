#pragma once

#include <QSize>

/// Input that exceeds these limits is rejected before any memory is allocated for it.
namespace mapwright::limits {

inline constexpr int levelSide = 8192;
inline constexpr int tileSide = 1024;
inline constexpr int groupDepth = 32;
/// The maximum nesting depth of classes and lists in a property.
inline constexpr int propertyDepth = 32;
inline constexpr int wangColours = 255;
/// Limits for a Tiled map: the number of layers, the total cells in all layers, the requested chunk
/// size, and the distance of a chunk from the origin.
inline constexpr int mapLayers = 4096;
inline constexpr qint64 mapCells = qint64{1} << 29;
inline constexpr int chunkSide = 2048;
inline constexpr int cellReach = 1'000'000;
/// The maximum total cells of all levels in a project. Also the maximum total cells of all their
/// terrain and tile layers, including blank cells.
inline constexpr qint64 projectCells = qint64{1} << 33;
inline constexpr int textEntities = 1'000'000;
/// The limits of the search that proves a game: its states, and the areas of all states together.
/// A state is an inventory and the areas between which the player moves freely with it.
inline constexpr int searchStates = 200'000;
inline constexpr qint64 searchAreas = 20'000'000;
/// The limit of the search for the shortest route. A state is an inventory and an entity.
inline constexpr int routeStates = 1'000'000;
/// The maximum distance of a level from the world's origin, in pixels, and the maximum depth.
inline constexpr int worldReach = 1 << 28;
inline constexpr int worldDepth = 100'000;
/// Limits for the movement rules.
inline constexpr int characterWidth = 16;
inline constexpr int characterHeight = 16;
inline constexpr int jumpHeight = 24;
inline constexpr int jumpLength = 48;
/// The range of gravity and speeds, in pixels and seconds.
inline constexpr double minPhysics = 0.001;
inline constexpr double maxPhysics = 1'000'000;
/// The leaps that the check of one side-view level may keep, besides one for every four cells.
inline constexpr int sideLeaps = 1'000'000;
inline constexpr int terrainCost = 99;
inline constexpr int pocketCells = 1'000'000;
/// The maximum number of hand work records in the history of one level.
inline constexpr int handWorkRecords = 4096;
/// The maximum id of a level, a layer or an object.
inline constexpr int id = 1 << 30;
inline constexpr qint64 fileBytes = qint64{1} << 30;
/// The maximum coordinate that QPainter supports.
inline constexpr int imageSide = 32767;
inline constexpr qint64 imagePixels = qint64{1} << 28;
/// The scale range of a PNG export.
inline constexpr double minScale = 0.001;
inline constexpr double maxScale = 64;
/// The maximum distance of an object from the level's origin, in cells.
inline constexpr double objectReach = 1e5;

constexpr bool isLevelSize(QSize size)
{
    return !size.isEmpty() && size.width() <= levelSide && size.height() <= levelSide;
}

constexpr bool isWithinImageLimits(QSize size)
{
    return size.width() <= imageSide && size.height() <= imageSide &&
           qint64(size.width()) * size.height() <= imagePixels;
}

} // namespace mapwright::limits
