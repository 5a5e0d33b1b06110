#pragma once

#include "editor/ui/window/commands.h"

namespace mapwright {

/// Lets the user find a command by typing parts of its name, and runs it.
void showCommandPalette(QWidget& window, const Commands& commands);

} // namespace mapwright
