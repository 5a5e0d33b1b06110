#pragma once

#include <QColor>

namespace mapwright {

/// Invalid if `text` names no colour. Eight bits a channel are kept, as in every file that we
/// write.
inline QColor colourIn(const QString& text)
{
    const QColor colour = QColor::fromString(text);
    return colour.isValid() ? QColor::fromRgba(colour.rgba()) : colour;
}

} // namespace mapwright
