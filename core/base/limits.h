#pragma once

#include <QSize>

/// Input past these is refused before anything is allocated for it.
namespace mapwright::limits {

inline constexpr int levelSide = 8192;
inline constexpr int tileSide = 1024;
inline constexpr int groupDepth = 32;
/// Of classes and lists within a property.
inline constexpr int propertyDepth = 32;
inline constexpr int wangColours = 255;
/// Of a Tiled map: its layers, the cells of all of them, the side of the chunks that it asks for,
/// and how far from its origin a chunk may lie.
inline constexpr int mapLayers = 4096;
inline constexpr qint64 mapCells = qint64{1} << 29;
inline constexpr int chunkSide = 2048;
inline constexpr int cellReach = 1'000'000;
/// Of all the levels of a project, and of all their terrain and tile layers, blank or not.
inline constexpr qint64 projectCells = qint64{1} << 33;
inline constexpr int textEntities = 1'000'000;
inline constexpr int keyColours = 4;
/// Of the movement rules.
inline constexpr int characterWidth = 16;
inline constexpr int terrainCost = 99;
inline constexpr int pocketCells = 1'000'000;
/// In the history of one level.
inline constexpr int handWorkRecords = 4096;
/// The greatest id of a level, a layer or an object.
inline constexpr int id = 1 << 30;
inline constexpr qint64 fileBytes = qint64{1} << 30;
/// QPainter's coordinates end here.
inline constexpr int imageSide = 32767;
inline constexpr qint64 imagePixels = qint64{1} << 28;
/// Of a PNG export.
inline constexpr double minScale = 0.001;
inline constexpr double maxScale = 64;
/// How far from a level's origin an object may lie, in cells.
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
