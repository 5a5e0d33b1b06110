#pragma once

#include <QStringList>

#include <array>

/// Tiled's words for the values of the model's enumerations, each list in their order.
namespace mapwright::tiled {

inline const QStringList orientationWords{"orthogonal", "isometric", "staggered", "hexagonal",
                                          "oblique"};
inline const QStringList renderOrderWords{"right-down", "right-up", "left-down", "left-up"};
inline const QStringList blendModeWords{
    "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",   "lighten",
    "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion"};
inline const QStringList alignmentWords{"unspecified", "topleft",    "top",   "topright",
                                        "left",        "center",     "right", "bottomleft",
                                        "bottom",      "bottomright"};
inline const QStringList wangKindWords{"corner", "edge", "mixed"};
/// Tiled keeps an enum's definition in its own project file; engines read the value as text.
inline const QStringList propertyTypeWords{"string", "int",    "float",  "bool",  "color",
                                           "file",   "string", "object", "class", "list"};

inline const QStringList horizontalWords{"left", "center", "right", "justify"};
inline constexpr std::array horizontalFlags{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight,
                                            Qt::AlignJustify};
inline const QStringList verticalWords{"top", "center", "bottom"};
inline constexpr std::array verticalFlags{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};

} // namespace mapwright::tiled
