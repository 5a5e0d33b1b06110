#pragma once

#include "editor/ui/widgets/banners.h"

namespace mapwright {

/// Asks for the program that edits scripts. Returns false if the user cancels.
bool askForTextEditor(QWidget& parent);

/// Opens the script in that program, or in the system's choice. If no other window comes to the
/// front, a banner offers to choose a program.
void openInTextEditor(Banners& banners, const QString& path);

} // namespace mapwright
