#pragma once

#include <QSize>

/// Input past these is refused before anything is allocated for it.
namespace mapwright::limits {

inline constexpr int levelSide = 8192;
inline constexpr int tileSide = 1024;
inline constexpr int groupDepth = 32;
inline constexpr int keyColours = 4;
/// The greatest id of a level, a layer or an object.
inline constexpr int id = 1 << 30;
inline constexpr qint64 fileBytes = qint64{1} << 30;
/// QPainter's coordinates end here.
inline constexpr int imageSide = 32767;
inline constexpr qint64 imagePixels = qint64{1} << 28;
/// Of a PNG export.
inline constexpr double leastScale = 0.001;
inline constexpr double greatestScale = 64;
/// How far from a level's origin an object may lie, in cells.
inline constexpr double objectReach = 1e5;

constexpr bool isLevelSize(QSize size)
{
    return !size.isEmpty() && size.width() <= levelSide && size.height() <= levelSide;
}

} // namespace mapwright::limits
