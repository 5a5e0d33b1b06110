#include "editor/features/playtest/movement_dialog.h"

#include "core/base/limits.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/form.h"

#include <QScrollArea>

namespace mapwright {

std::optional<GoalAndMovement> askRules(QWidget& parent, const Legend& legend,
                                        GoalAndMovement rules, Goal automatic)
{
    Movement& movement = rules.movement;
    QDialog dialog(&parent);
    auto* form = new Form(0);
    form->add(controls::choice(
        Binding<GoalAndMovement>::on(rules, [] {})
            .field(Tr::tr("Goal"), &GoalAndMovement::goal,
                   Tr::tr("Playable needs a route from a start to an exit. Connected needs only "
                          "floor that is all connected.")),
        {{automatic == Goal::Exit ? Tr::tr("Automatic: reach an exit")
                                  : Tr::tr("Automatic: all floor connected"),
          int(Goal::Automatic)},
         {Tr::tr("Reach an exit"), int(Goal::Exit)},
         {Tr::tr("All floor connected"), int(Goal::Connected)}}));
    QWidget* corners = nullptr;
    const auto binding =
        Binding<Movement>::on(movement, [&] { corners->setEnabled(movement.diagonal); });
    form->add(controls::choice(binding.field(Tr::tr("Neighbours"), &Movement::diagonal),
                               {{Tr::tr("Four"), false}, {Tr::tr("Eight, with diagonals"), true}}));
    const Control cutting = controls::flag(
        binding.field(Tr::tr("Cut corners"), &Movement::cutsCorners,
                      Tr::tr("A diagonal step may pass a wall's corner, or squeeze between two")));
    corners = cutting.widget;
    corners->setEnabled(movement.diagonal);
    form->add(cutting);
    form->add(controls::integer(
        binding.field(Tr::tr("Character width"), &Movement::width,
                      Tr::tr("The side of the square that the character covers, in cells")),
        1, limits::characterWidth));
    form->add(controls::integer(
        binding.field(
            Tr::tr("Minimum pocket size"), &Movement::minPocketCells,
            Tr::tr("A cut-off area of fewer cells is not reported, unless an entity is in it")),
        1, limits::pocketCells));

    form->addHeading(Tr::tr("Cost of a step"));
    for (const Terrain& terrain : legend.terrains) {
        if (!terrain.walkable)
            continue;
        const QString key = terrain.key;
        const auto setCost = [key](Movement& edited, const QVariant& cost) {
            edited.costs[key] = cost.toInt();
            if (cost == 1)
                edited.costs.remove(key);
        };
        form->add(controls::integer(
            binding.field(
                displayName(terrain.name),
                [key](const Movement& shown) { return shown.costs.value(key, 1); }, setCost,
                Tr::tr("The route that is drawn is the cheapest one")),
            1, limits::terrainCost));
    }
    form->refresh();
    QScrollArea* area = scrolling(form);
    area->setMinimumSize(360, std::min(form->sizeHint().height() + 4, 520));
    fillDialog(dialog, Tr::tr("Goal and movement rules"), area);
    return dialog.exec() == QDialog::Accepted ? std::optional(rules) : std::nullopt;
}

} // namespace mapwright
