#pragma once

#include <QString>

namespace mapwright {

/// Gives the application its dark or light look, as the preferences say.
void applyAppearance();

/// Loads the editor's and Qt's translations for the preferred language, or else the system's.
/// Call it once, before any plugin is loaded or any text is shown.
void applyLanguage();

} // namespace mapwright
