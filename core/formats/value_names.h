#pragma once

#include <QStringList>

#include <array>

/// The names of the values of the model's enums, in files and on the command line. Each list is in
/// the order of its enum. Where Tiled has the same enum, they are Tiled's names.
namespace mapwright {

inline const QStringList orientationNames{"orthogonal", "isometric", "staggered", "hexagonal",
                                          "oblique"};
inline const QStringList renderOrderNames{"right-down", "right-up", "left-down", "left-up"};
inline const QStringList blendModeNames{
    "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",   "lighten",
    "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"};
inline const QStringList alignmentNames{"unspecified", "topleft",    "top",   "topright",
                                        "left",        "center",     "right", "bottomleft",
                                        "bottom",      "bottomright"};
inline const QStringList wangKindNames{"corner", "edge", "mixed"};
/// An enum is written as a string: Tiled keeps an enum's definition in its own project file, and
/// engines read the value as text. So are texts, points and paths.
inline const QStringList propertyTypeNames{"string", "int",    "float",  "bool",  "color",
                                           "file",   "string", "object", "class", "list",
                                           "string", "string", "string"};

inline const QStringList horizontalNames{"left", "center", "right", "justify"};
inline constexpr std::array horizontalFlags{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight,
                                            Qt::AlignJustify};
inline const QStringList verticalNames{"top", "center", "bottom"};
inline constexpr std::array verticalFlags{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};

inline const QStringList encodingNames{"csv", "base64", "zlib", "gzip", "zstd", "xml"};
inline const QStringList exportPresetNames{"tiled",  "phaser",    "godot",   "unity",
                                           "libgdx", "excalibur", "melonjs", "love"};
inline const QStringList exportTilesetsNames{"auto", "embedded", "external"};
inline const QStringList exportCollisionNames{"auto", "layer", "rectangles", "none"};

inline const QStringList goalNames{"auto", "exit", "connected"};
inline const QStringList viewNames{"top", "side"};
inline const QStringList sideKindNames{"air", "solid", "platform", "ladder", "water", "deadly"};
inline const QStringList emptyCellNames{"auto", "open", "blocked"};
inline const QStringList terrainRoleNames{"none", "wall", "floor", "door", "water", "land"};
inline const QStringList entityRoleWords{"none",    "start",      "exit",  "key",   "locked_door",
                                         "one_way", "teleporter", "lever", "stairs"};
/// In the order of sideSteps.
inline const QStringList directionNames{"north", "east", "south", "west"};

} // namespace mapwright
