#pragma once

#include "core/model/level.h"

#include <QJsonArray>

namespace mapwright {

/// Tiled's name for the compression; empty if there is none.
QString compressionName(Encoding encoding);

/// A layer's tile numbers as Tiled stores them: decimals with commas, a row to a line, base64
/// or elements.
QByteArray encodeTileData(const Raster<quint32>& numbers, Encoding encoding);

/// The reverse, for data that must hold exactly `cells`. Throws Error with the cause, and never
/// inflates more than fits. The XML parser has turned elements into decimals.
Raster<quint32> decodeTileData(const QByteArray& text, Encoding encoding, const QRect& cells);
Raster<quint32> decodeTileData(const QJsonArray& numbers, const QRect& cells);

} // namespace mapwright
