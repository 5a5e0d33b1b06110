#include "core/prefabs/prefab_edits.h"
#include "core/prefabs/sheet.h"
#include "editor/features/prefabs/prefab_tasks.h"
#include "editor/features/prefabs/prefab_widgets.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/form.h"

#include <QAbstractSpinBox>
#include <QScrollArea>

namespace mapwright {

namespace {

void addPrefabCounts(Form& form, const Lens<Prefab>& lens)
{
    using namespace controls;
    form.add(integer(lens.field(Tr::tr("Weight"), &Prefab::weight,
                                Tr::tr("How often it is picked, relative to the others. With 0 it "
                                       "is placed only to meet its least count.")),
                     0, greatestPrefabNumber));
    form.add(integer(lens.field(
                         Tr::tr("At least"), [](const Prefab& prefab) { return prefab.leastCount; },
                         [](Prefab& prefab, const QVariant& count) {
                             prefab.leastCount = count.toInt();
                             if (prefab.greatestCount)
                                 prefab.greatestCount =
                                     std::max(*prefab.greatestCount, count.toInt());
                         },
                         Tr::tr("The fewest of it in one dungeon")),
                     0, greatestPrefabNumber));
    const Control most =
        integer(lens.field(
                    Tr::tr("At most"),
                    [](const Prefab& prefab) { return prefab.greatestCount.value_or(-1); },
                    [](Prefab& prefab, const QVariant& value) {
                        const int count = value.toInt();
                        prefab.greatestCount = count < 0 ? std::nullopt : std::optional(count);
                        if (count >= 0)
                            prefab.leastCount = std::min(prefab.leastCount, count);
                    },
                    Tr::tr("The most of it in one dungeon")),
                -1, greatestPrefabNumber);
    qobject_cast<QAbstractSpinBox*>(most.widget)->setSpecialValueText(Tr::tr("No limit"));
    form.add(most);
}

void addPrefabPoses(Form& form, const Lens<Prefab>& lens)
{
    for (int quarters = 0; quarters < 4; ++quarters) {
        form.add(controls::flag(lens.field(
            quarters == 0 ? Tr::tr("As drawn") : Tr::tr("Turned %1°").arg(90 * quarters),
            [quarters](const Prefab& prefab) { return prefab.turns.contains(quarters); },
            [quarters](Prefab& prefab, const QVariant& isAllowed) {
                allowTurn(prefab, quarters, isAllowed.toBool());
            },
            Tr::tr("Whether it may be placed this way round"))));
    }
    form.add(controls::flag(lens.field(Tr::tr("Mirrored"), &Prefab::mirrors,
                                       Tr::tr("Whether it may be mirrored left to right"))));
}

} // namespace

QWidget* makePrefabSettings(const Parts& parts)
{
    using namespace controls;
    Workspace& workspace = parts.context.workspace;
    auto* form = new Form;
    const Lens<Prefab> lens{
        [&workspace] { return workspace.prefab() ? *workspace.prefab() : Prefab(); },
        [&workspace, form](const QString& label, const auto& change, int mergeId) {
            if (!workspace.editPrefab(label, change, mergeId))
                form->refresh();
        }};
    form->add(text({Tr::tr("Name"), Tr::tr("Rooms are exported under this name."),
                    [lens] { return displayName(lens.read().name); },
                    [&workspace, form](const QVariant& name, int) {
                        renameOpenPrefab(workspace, name.toString());
                        form->refresh();
                    }}));
    form->add(choice(lens.field(Tr::tr("Role"), &Prefab::role,
                                Tr::tr("A dungeon grows from one main room. Corridors go between "
                                       "rooms, and do not count as rooms.")),
                     numbered({Tr::tr("Main room"), Tr::tr("Room"), Tr::tr("Corridor")})));
    QAction* resize = parts.commands["prefab.resize"];
    const auto sizeText = [lens] {
        const QSize cells = lens.read().cells.size();
        return QString("%1 × %2").arg(cells.width()).arg(cells.height());
    };
    form->add(
        button({Tr::tr("Size"), resize->iconText(), sizeText}, [resize] { resize->trigger(); }));
    addPrefabCounts(*form, lens);
    form->addHeading(Tr::tr("May be placed"));
    addPrefabPoses(*form, lens);
    followPrefab(workspace, form, [form] { form->refresh(); });
    return scrolling(form);
}

} // namespace mapwright
