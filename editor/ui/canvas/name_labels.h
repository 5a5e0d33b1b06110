#pragma once

#include "core/edit/object_view.h"

#include <QTransform>

namespace mapwright {

struct NameLabel {
    static constexpr int pixelSize = 11;

    QString text;
    /// In screen pixels.
    QRectF card;
};

/// Returns the labels of the named objects around `area`, which is in cells. A label covers no
/// entity or other label: one that has no room is left out until the user zooms in. Its place does
/// not depend on `area`, so the canvas can be drawn in parts.
QList<NameLabel> placeNameLabels(const Legend& legend, const ObjectView& view, const QRectF& area,
                                 const QTransform& toScreen);

} // namespace mapwright
