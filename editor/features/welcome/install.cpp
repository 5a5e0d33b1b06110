#include "editor/features/welcome/install.h"

#include "editor/features/welcome/welcome_page.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

QWidget* makeWelcomePage(const WindowParts& parts)
{
    Context& context = parts.context;
    auto* page = new WelcomePage(context, parts.commands);
    QObject::connect(page, &WelcomePage::levelChosen, page,
                     [&context](const Level& level, const QList<Frame>& frames, Project project) {
                         project.addLevel(level);
                         // This does not count as an edit: one click can recreate the level until
                         // the user changes it.
                         context.document.reset(project);
                         context.timeline.setFrames(frames);
                     });
    QObject::connect(page, &WelcomePage::worldChosen, page,
                     [&context](const Project& project) { context.document.reset(project); });
    QObject::connect(page, &WelcomePage::fileChosen, &parts.files, &ProjectFiles::open,
                     Qt::QueuedConnection);
    return page;
}

} // namespace mapwright
