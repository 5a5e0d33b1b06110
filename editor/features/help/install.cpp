#include "editor/features/help/install.h"

#include "editor/ui/widgets/basics.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

void installHelp(const WindowParts& parts)
{
    parts.commands.add(
        parts.menu("help"),
        {"help.about",
         Tr::tr("&About Mapwright"),
         {},
         {},
         [&window = parts.window] {
             showMessage(&window, QMessageBox::NoIcon,
                         "Mapwright " + QCoreApplication::applicationVersion(),
                         Tr::tr("An editor for tile levels that are part generated, part painted.\n"
                                "The code is under the MIT licence, and the built-in art is CC0.") +
                             u'\n' +
                             Tr::tr("It uses Qt %1, © The Qt Company Ltd and others, under the GNU "
                                    "LGPL 3. A download has the notices of all its libraries in "
                                    "the folder \"licenses\".")
                                 .arg(qVersion()));
         }},
        CommandScope::Everywhere);
}

} // namespace mapwright
