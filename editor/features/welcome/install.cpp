#include "editor/features/welcome/install.h"

#include "core/base/tr.h"
#include "core/formats/files.h"
#include "core/model/projection.h"
#include "editor/features/welcome/first_steps.h"
#include "editor/features/welcome/welcome_page.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/widgets/attempt.h"
#include "editor/ui/window/window_parts.h"

namespace mapwright {

namespace {

/// Opens a project that has no file yet. This does not count as an edit, because one click can
/// make the project again until the user changes it.
void startProject(const WindowParts& parts, const Project& project)
{
    parts.files.start(project);

    Workspace& workspace = parts.context.workspace;
    const Level& level = workspace.level();
    // A first stroke of floor on floor would show nothing.
    if (level.fill && level.fill->style.usesWangSet()) {
        const WangSource& wang = level.fill->style.wang;
        if (const Terrain* wall = workspace.legend().terrainWith(Terrain::Role::Wall))
            workspace.inks().chooseWang({wang.tileset, wang.set, wang.colours.value(wall->key, 1)});
    }
    // Fitted into the view, a long platformer would be a strip too thin to paint on.
    if (level.rules.movement.isSideView() && level.size.width() > 4 * level.size.height()) {
        parts.canvas.setZoom(1);
        parts.canvas.lookAtPixel(
            {parts.window.width() / 4.0, Projection(level).pixelSize().height() / 2.0});
    }
    // The pointer has not moved over the canvas yet, so the brush has no place.
    parts.context.tools.current().leave();
}

} // namespace

QWidget* makeWelcomePage(const WindowParts& parts)
{
    auto* page = new WelcomePage(parts.context, parts.commands);
    auto* firstSteps = new FirstSteps(parts);
    QObject::connect(page, &WelcomePage::levelChosen, page,
                     [parts](const Level& level, const QList<Frame>& frames, Project project) {
                         project.addLevel(level);
                         startProject(parts, project);
                         parts.context.timeline.setFrames(frames);
                     });
    QObject::connect(page, &WelcomePage::worldChosen, page,
                     [parts](const Project& project) { startProject(parts, project); });
    QObject::connect(page, &WelcomePage::sampleChosen, page,
                     [parts, firstSteps](const Sample& sample) {
                         attempt(parts.window, Tr::tr("The file could not be opened."), [&] {
                             startProject(parts, openProject(sample.projectPath()));

                             firstSteps->introduce(sample);
                         });
                     });
    QObject::connect(page, &WelcomePage::fileChosen, &parts.files, &ProjectFiles::open,
                     Qt::QueuedConnection);
    return page;
}

} // namespace mapwright
