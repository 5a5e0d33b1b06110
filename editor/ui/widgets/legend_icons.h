#pragma once

#include "core/model/project.h"
#include "editor/ui/widgets/controls.h"

namespace mapwright {

/// Returns the terrain's name for the user. From the side, the standard wall and floor are called
/// by what they are there.
QString nameInView(const Terrain& terrain, View view);

/// Fits a tile into a square, and keeps its pixels sharp.
QIcon pixelIcon(const QImage& art);

/// These return the legend's entries with their names and their art in the level's theme. The value
/// of each choice is the key of the terrain or entity type.
QList<Choice> terrainChoices(const Project& project, const Level& level);
QList<Choice> entityChoices(const Project& project, const Level& level);

QList<Choice> themeChoices(const Project& project);

/// These return the values of View and of SideKind, in order.
QList<Choice> viewChoices();
QList<Choice> sideKindChoices();

class TileArt;

/// Returns a Wang colour's name and picture. Its value is the colour, counted from 1.
Choice wangColourChoice(TileArt& art, const Tileset& tileset, int set, int colour);
/// Returns the set's name, or its tileset's if it has none.
QString wangSetName(const Tileset& tileset, int set);

/// Returns a value for Form::sync() that changes whenever the choices above change.
QVariantList legendStructure(const Project& project, const Level& level);

} // namespace mapwright
