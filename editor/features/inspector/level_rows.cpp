#include "core/base/limits.h"
#include "core/edit/level_edits.h"
#include "core/themes/level_art.h"
#include "editor/features/inspector/inspector_rows.h"
#include "editor/ui/dialogs/property_rows.h"
#include "editor/ui/widgets/bindings.h"
#include "editor/ui/widgets/legend_icons.h"

namespace mapwright {

namespace {

void addGridRows(Form& form, const Binding<Level>& binding)
{
    using namespace controls;
    form.add(size(binding.field(Tr::tr("Tile size"), &Level::tileSize, Tr::tr("In pixels")),
                  limits::tileSide));
    form.add(choice(
        binding.field(
            Tr::tr("Orientation"), [](const Level& level) { return int(level.grid.orientation); },
            [](Level& level, const QVariant& value) {
                setOrientation(level, Orientation(value.toInt()));
            },
            Tr::tr("Terrain, generators and checks work on orthogonal and isometric levels.")),
        numbered({Tr::tr("Orthogonal"), Tr::tr("Isometric"), Tr::tr("Staggered"),
                  Tr::tr("Hexagonal"), Tr::tr("Oblique")})));
    const Orientation orientation = binding.read().grid.orientation;
    if (orientation == Orientation::Hexagonal)
        form.add(integer(binding.field(
                             Tr::tr("Side length"),
                             [](Level& level) -> auto& { return level.grid.hexSide; },
                             Tr::tr("In pixels")),
                         0, limits::tileSide));
    if (orientation == Orientation::Hexagonal || orientation == Orientation::Staggered) {
        form.add(flag(binding.field(Tr::tr("Shift columns, not rows"), [](Level& level) -> auto& {
            return level.grid.stagger.alongX;
        })));
        form.add(
            flag(binding.field(Tr::tr("Shift even rows or columns"),
                               [](Level& level) -> auto& { return level.grid.stagger.even; })));
    }
    if (orientation == Orientation::Oblique) {
        form.add(integer(binding.field(Tr::tr("Skew X"),
                                       [](Level& level) -> auto& { return level.grid.skew.rx(); }),
                         -limits::tileSide, limits::tileSide));
        form.add(integer(binding.field(Tr::tr("Skew Y"),
                                       [](Level& level) -> auto& { return level.grid.skew.ry(); }),
                         -limits::tileSide, limits::tileSide));
    }
}

} // namespace

void addLevelRows(Form& form, Workspace& workspace, QAction& resize)
{
    using namespace controls;
    form.add(text({Tr::tr("Name"),
                   {},
                   [&workspace] { return workspace.level().name; },
                   [&workspace](const QVariant& name, int) {
                       workspace.editProject(Tr::tr("Rename level"), [&](Project& project) {
                           renameLevel(project, workspace.level().id, name.toString().simplified());
                       });
                   }}));
    form.add(choice(currentLevel(workspace).field(
                        Tr::tr("Theme"), [](const Level& level) { return level.theme; },
                        [&workspace](Level& level, const QVariant& id) {
                            useTheme(workspace.project(), level, id.toString());
                        },
                        Tr::tr("How the level looks. Changing it changes no terrain.")),
                    themeChoices(workspace.project())));
    const auto sizeText = [&workspace] {
        return QString("%1 × %2")
            .arg(workspace.level().size.width())
            .arg(workspace.level().size.height());
    };
    form.add(
        button({Tr::tr("Size"), resize.iconText(), sizeText}, [&resize] { resize.trigger(); }));
    addGridRows(form, currentLevel(workspace));
    form.add(text(currentLevel(workspace).field(
                      Tr::tr("Class"), [](Level& level) -> auto& { return level.tiled.className; }),
                  classNamesFor(workspace.legend(), "map")));
}

} // namespace mapwright
