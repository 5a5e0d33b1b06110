#pragma once

#include "core/prefabs/prefab_problems.h"
#include "editor/document/workspace.h"
#include "editor/ui/widgets/overlay_painter.h"

namespace mapwright {

/// Draws an arrow out of each cell of the socket, with its width and tag. A socket with a problem
/// is pink and also hatched.
void paintSocket(OverlayPainter& overlay, const Socket& socket, bool hasProblem = false);

/// Hatches a cell that has a problem.
void paintProblemCell(OverlayPainter& overlay, QPoint cell);

/// Returns a picture of this size with the prefab and its sockets in the centre.
QPixmap prefabPicture(const Workspace& workspace, const Prefab& prefab, QSize size,
                      double pixelRatio);

/// Returns the problems of a prefab, for the character of the level to go back to.
inline QList<PrefabProblem> problemsOfPrefab(const Workspace& workspace, int index)
{
    return prefabProblems(workspace.project(), index,
                          workspace.current().homeLevel().rules.movement);
}

/// Everything that prefabPicture() depends on, except for the prefab.
struct PrefabLook {
    Legend legend;
    QList<Tileset> tilesets;
    QList<Theme> themes;
    QString theme;
    QSize tileSize;
    View view = View::TopDown;

    static PrefabLook of(const Workspace& workspace);
    bool operator==(const PrefabLook&) const = default;
};

} // namespace mapwright
