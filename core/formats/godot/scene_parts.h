#pragma once

#include "core/formats/godot/level_game.h"
#include "core/formats/godot/scene_files.h"
#include "core/formats/godot/scene_text.h"
#include "core/formats/godot/tile_grid.h"

namespace mapwright::godot {

/// What all the nodes of a level's scene are made from.
struct SceneParts {
    const Project& project;
    const Level& level;
    const TileGrid& grid;
    const LevelGame& game;
    TileArt& art;
    SceneFiles& files;
    SceneText& scene;
    QStringList& warnings;
    /// See gridOffsetOf().
    QPointF gridOffset;

    /// Gives a body or an area the shapes that cover these of the checks' cells. `toNode` maps the
    /// level's pixels to the node's.
    void addShapes(Node& node, const QRegion& cells, const QTransform& toNode = {}) const;
    void addShapes(Node& node, const QList<QRect>& cells, const QTransform& toNode = {}) const;

    /// Returns the scene of a level, as a path from the user's scene of this one.
    QString sceneOf(const Level& other) const;
};

} // namespace mapwright::godot
