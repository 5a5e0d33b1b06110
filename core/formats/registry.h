#pragma once

#include "core/formats/format.h"

namespace mapwright {

/// Returns the formats that have any of these capabilities, in display order.
MAPWRIGHT_EXPORT QList<const Format*> formatsWith(Format::Capabilities capabilities);

/// Returns the format for the path's extension, ignoring case, or null if there is none.
MAPWRIGHT_EXPORT const Format* formatOf(const QString& path);
/// Works like formatOf(), but throws an Error that lists the known extensions if there is no
/// format.
MAPWRIGHT_EXPORT const Format& requireFormatOf(const QString& path);
/// Returns true if the path's format has any of these capabilities.
MAPWRIGHT_EXPORT bool formatHas(const QString& path, Format::Capabilities capabilities);

/// Returns true if the file is a map that is saved in its own format.
inline bool isMapDocument(const QString& path)
{
    return formatHas(path, Format::SavesMaps);
}

inline bool isProjectFile(const QString& path)
{
    return formatHas(path, Format::HoldsProject);
}

/// Returns the extensions of formatsWith() for a message, as in ".tmx, .tmj or .txt".
MAPWRIGHT_EXPORT QString listOfExtensions(Format::Capabilities capabilities);
/// Returns the extensions of formatsWith() for a file dialog, as in "*.tmx *.tmj *.txt".
MAPWRIGHT_EXPORT QString filePatterns(Format::Capabilities capabilities);

/// Returns the format that reads tilesets from such a file. For an unknown extension, it is the
/// first format that has tilesets.
const Format& tilesetFormatOf(const QString& path);

/// Returns the extensions of all tileset files.
MAPWRIGHT_EXPORT QStringList tilesetExtensions();

/// Returns the format whose templates have the path's extension, or null if there is none.
MAPWRIGHT_EXPORT const Format* templateFormatOf(const QString& path);

} // namespace mapwright
