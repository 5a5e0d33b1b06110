#pragma once

#include "core/model/tileset.h"

#include <QDir>

namespace mapwright {

/// Where XML has the value of a string property.
enum class XmlStrings {
    /// In the element's text if it has several lines, as Tiled writes it; else in an attribute.
    MultiLineAsText,
    /// In the text whenever it needs escaping, for loaders that do not unescape attributes.
    EscapedAsText,
    InAttributes,
};

/// A tileset as a file of its own in `folder`. JSON throws Error for an image that has no file.
MAPWRIGHT_EXPORT QByteArray writeTsx(const Tileset& tileset, const QDir& folder);
MAPWRIGHT_EXPORT QByteArray writeTsx(const Tileset& tileset, const QDir& folder,
                                     XmlStrings strings);
MAPWRIGHT_EXPORT QByteArray writeTsj(const Tileset& tileset, const QDir& folder);

} // namespace mapwright
