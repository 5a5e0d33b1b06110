#include "editor/features/preferences/install.h"

#include "editor/features/preferences/preferences_dialog.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

void installPreferences(const WindowParts& parts)
{
    parts.commands.add(parts.menu("edit"),
                       {"edit.preferences",
                        Tr::tr("Pre&ferences…"),
                        {},
                        {"Ctrl+,"},
                        [parts] { PreferencesDialog(parts.window, parts.commands).exec(); }},
                       CommandScope::Everywhere);
}

} // namespace mapwright
