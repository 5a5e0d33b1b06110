#pragma once

#include <QString>

namespace mapwright {

/// Applies the dark or light appearance from the preferences.
void applyAppearance();

/// Loads the editor's and Qt's translations for the preferred language, or else the system's.
/// Call it once, before any plugin is loaded or any text is shown.
void applyLanguage();

} // namespace mapwright
