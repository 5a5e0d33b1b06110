#pragma once

#include <QColor>

namespace mapwright {

/// Parses a colour. Returns an invalid colour if `text` is not one. Keeps eight bits per channel,
/// like every file that Mapwright writes.
inline QColor parseColour(const QString& text)
{
    const QColor colour = QColor::fromString(text);
    return colour.isValid() ? QColor::fromRgba(colour.rgba()) : colour;
}

} // namespace mapwright
