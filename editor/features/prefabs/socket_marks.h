#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/widgets/overlay_painter.h"

namespace mapwright {

/// An arrow out of each of its cells, with its width and tag. A flawed one is
/// hatched as well as pink.
void paintSocket(OverlayPainter& overlay, const Socket& socket, bool hasProblem = false);

/// The prefab with its sockets, in the middle of a picture of that size.
QPixmap prefabPicture(const Workspace& workspace, const Prefab& prefab, QSize size,
                      double pixelRatio);

/// All but the prefabs that prefabPicture() depends on.
struct PrefabLook {
    Legend legend;
    QList<Tileset> tilesets;
    QList<Theme> themes;
    QString theme;
    QSize tileSize;

    static PrefabLook of(const Workspace& workspace);
    bool operator==(const PrefabLook&) const = default;
};

} // namespace mapwright
