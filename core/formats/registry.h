#pragma once

#include "core/formats/format.h"

namespace mapwright {

/// Returns the formats that have any of these capabilities, in the order in which to list them.
MAPWRIGHT_EXPORT QList<const Format*> formatsWith(Format::Capabilities capabilities);

/// Returns the format for the path's extension, in any letter case, or null if there is none.
MAPWRIGHT_EXPORT const Format* formatOf(const QString& path);
/// Like formatOf(), but throws an Error that lists the known extensions.
MAPWRIGHT_EXPORT const Format& requireFormatOf(const QString& path);
/// Returns whether the path has a format with any of these capabilities.
MAPWRIGHT_EXPORT bool formatHas(const QString& path, Format::Capabilities capabilities);

inline bool isProjectFile(const QString& path)
{
    return formatHas(path, Format::HoldsProject);
}

/// Returns the extensions of formatsWith() for a message, as in ".tmx, .tmj or .txt".
MAPWRIGHT_EXPORT QString listOfExtensions(Format::Capabilities capabilities);
/// Returns the same for a file dialog, as in "*.tmx *.tmj *.txt".
MAPWRIGHT_EXPORT QString filePatterns(Format::Capabilities capabilities);

} // namespace mapwright
