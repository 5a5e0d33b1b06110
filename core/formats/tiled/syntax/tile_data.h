#pragma once

#include "core/model/level.h"

#include <QJsonArray>

namespace mapwright {

/// Returns Tiled's name for the compression, or an empty string if there is none.
QString compressionName(Encoding encoding);

/// Encodes a layer's tile numbers as Tiled stores them: as CSV with one row per line, as base64, or
/// as XML elements.
QByteArray encodeTileData(const Raster<quint32>& numbers, Encoding encoding);

/// Decodes data that must have exactly one number per cell of `cells`. Throws Error with the cause,
/// and never decompresses more than that size. The XML parser has already converted elements to
/// CSV.
Raster<quint32> decodeTileData(const QByteArray& text, Encoding encoding, const QRect& cells);
Raster<quint32> decodeTileData(const QJsonArray& numbers, const QRect& cells);

} // namespace mapwright
