#pragma once

#include "core/generate/preset.h"

/// Reads and writes preset files. Each function that takes a path throws an Error with the file,
/// the location and the cause.
namespace mapwright {

inline constexpr QLatin1StringView presetExtension("mwpreset");

/// Returns true if the path has the preset extension, ignoring case.
MAPWRIGHT_EXPORT bool isPresetFile(const QString& path);

MAPWRIGHT_EXPORT Preset openPreset(const QString& path);
MAPWRIGHT_EXPORT void savePreset(const Preset& preset, const QString& path);

/// Returns the folder of the user's presets, which are offered together with the built-in ones.
MAPWRIGHT_EXPORT QString userPresetFolder();

/// Returns the built-in presets, followed by the user's. A user preset replaces a built-in preset
/// with the same id. Adds a message to `problems` for each file that could not be read.
MAPWRIGHT_EXPORT QList<Preset> installedPresets(QStringList* problems = nullptr);
MAPWRIGHT_EXPORT std::optional<Preset> builtInPreset(const QString& id);

/// Reads a text map and returns it as the value of an example parameter.
MAPWRIGHT_EXPORT QString readExample(const QString& path, const Parameter& parameter,
                                     const Legend& legend);

} // namespace mapwright
