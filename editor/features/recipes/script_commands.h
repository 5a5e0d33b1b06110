#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

class GeneratorPanel;

/// Adds the menu of scripts to the Generate menu, and lets a script be dropped on the window.
void addScriptCommands(const WindowParts& parts, GeneratorPanel& panel);

/// Asks for an existing script. Returns an empty string if the user cancels.
QString askForScript(QWidget& parent, const QString& folder);

} // namespace mapwright
