#pragma once

#include "core/generate/preset.h"

/// Presets as files. Each function that takes a path throws an Error that names the file, the place
/// and the cause.
namespace mapwright {

inline constexpr QLatin1StringView presetExtension("mwpreset");

/// Goes by the extension, in any letter case.
MAPWRIGHT_EXPORT bool isPresetFile(const QString& path);

MAPWRIGHT_EXPORT Preset openPreset(const QString& path);
MAPWRIGHT_EXPORT void savePreset(const Preset& preset, const QString& path);

/// Presets in this folder are offered beside the built-in ones.
MAPWRIGHT_EXPORT QString userPresetFolder();

/// The built-in presets, then the user's. One of the user's replaces a built-in one of the same id.
/// A sentence about each file that could not be read is added to `problems`.
MAPWRIGHT_EXPORT QList<Preset> installedPresets(QStringList* problems = nullptr);

/// A text map, as the value of an example parameter.
MAPWRIGHT_EXPORT QString readExample(const QString& path, const Parameter& parameter,
                                     const Legend& legend);

} // namespace mapwright
