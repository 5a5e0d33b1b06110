#include "editor/features/playtest/movement_dialog.h"

#include "core/analysis/check.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/edit/item_edits.h"
#include "core/formats/registry.h"
#include "core/model/side_view.h"
#include "core/themes/palette.h"
#include "editor/features/playtest/side_view_page.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/legend_icons.h"
#include "editor/ui/window/window_parts.h"

#include <QCheckBox>
#include <QDialog>
#include <QScrollArea>
#include <QVBoxLayout>

namespace mapwright {

namespace {

Form* makeTopDownForm(const Legend& legend, const Level& level, Movement& movement)
{
    auto* form = new Form(0);

    const auto binding = Binding<Movement>::on(movement, [form] { form->refresh(); });
    form->add(controls::choice(binding.field(Tr::tr("Neighbours"), &Movement::diagonal),
                               {{Tr::tr("Four"), false}, {Tr::tr("Eight, with diagonals"), true}}));
    Control cutting = controls::flag(
        binding.field(Tr::tr("Cut corners"), &Movement::cutsCorners,
                      Tr::tr("A diagonal step may pass a wall's corner, or squeeze between two")));

    cutting.refresh = [&movement, box = cutting.widget, refresh = cutting.refresh] {
        refresh();
        box->setEnabled(movement.diagonal);
    };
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
    const QSet<QString> everyday = everydayKeys(legend, level);
    for (const Terrain& terrain : legend.terrains) {
        const bool isListed =
            everyday.contains(terrain.key) || movement.costs.contains(terrain.key);
        if (!terrain.walkable || !suitsView(terrain, View::TopDown) || !isListed)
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
    return form;
}

Control goalControl(Goal& goal, Goal automatic)
{
    return controls::choice(
        Binding<Goal>::on(goal, [] {})
            .field(
                Tr::tr("Goal"), [](Goal& chosen) -> Goal& { return chosen; },
                Tr::tr("Playable needs a route from a start to an exit. Connected needs only "
                       "floor that is all connected.")),
        {{automatic == Goal::Exit ? Tr::tr("Automatic: reach an exit")
                                  : Tr::tr("Automatic: all floor connected"),
          int(Goal::Automatic)},
         {Tr::tr("Reach an exit"), int(Goal::Exit)},
         {Tr::tr("All floor connected"), int(Goal::Connected)}});
}

/// Returns the ids of the levels that are one game with this one: its world, or else the project.
QList<int> levelsOfGame(const Project& project, int levelId)
{
    QList<int> ids;
    for (const Level& level : project.levels) {
        if (project.world.contains(level.id) || !project.world.contains(levelId))
            ids.append(level.id);
    }
    return ids;
}

/// Asks for the goal and the movement of a level, and whether other levels get that movement too.
class MovementDialog : public QDialog {
public:
    MovementDialog(QWidget& parent, const Project& project, Level level, bool isInFolder)
        : QDialog(&parent), m_rules(level.rules), m_forAll(new QCheckBox),
          m_topDown(makeTopDownForm(project.legend, level, m_rules.movement)),
          m_topDownArea(scrolling(m_topDown)),
          m_side(new SideViewPage(m_rules.movement, level.tileSize, knownItems(project)))
    {
        level.rules.goal = Goal::Automatic;
        auto* form = new Form(0);
        form->add(controls::choice(Binding<Movement>::on(m_rules.movement, [this] { showView(); })
                                       .field(Tr::tr("View"), &Movement::view),
                                   viewChoices()));
        form->add(goalControl(m_rules.goal, goalOf(project, level)));
        form->refresh();
        m_topDownArea->setMinimumSize(360, std::min(m_topDown->sizeHint().height() + 4, 440));
        m_side->setMinimumHeight(400);

        auto* content = new QWidget;
        auto* column = new QVBoxLayout(content);
        column->setContentsMargins({});
        column->addWidget(form);
        column->addWidget(m_topDownArea, 1);
        column->addWidget(m_side, 1);
        column->addWidget(m_forAll);
        const qsizetype count = levelsOfGame(project, level.id).size();
        m_forAll->setText(
            isInFolder ? Tr::tr("Use this movement in every map of the folder")
                       : Tr::tr("Use this movement in all %n level(s)", nullptr, int(count)));
        m_forAll->setVisible(isInFolder || count > 1);
        setObjectName("MovementDialog");
        fillDialog(*this, Tr::tr("Goal and movement rules"), content);
        showView();
    }

    const LevelRules& rules() const { return m_rules; }
    QCheckBox& forAll() const { return *m_forAll; }

private:
    void showView()
    {
        m_topDown->refresh();
        m_side->sync();
        m_topDownArea->setVisible(!m_rules.movement.isSideView());
        m_side->setVisible(m_rules.movement.isSideView());
        m_side->parentWidget()->layout()->activate();
        layout()->activate();
        adjustSize();
    }

    LevelRules m_rules;
    QCheckBox* m_forAll;
    Form* m_topDown;
    QScrollArea* m_topDownArea;
    SideViewPage* m_side;
};

bool isMapOfFolder(const Workspace& workspace)
{
    return isMapDocument(workspace.document().path()) && !workspace.level().tiled.carriesRules;
}

void setGameMovement(Project& project, int levelId, const Movement& movement)
{
    for (const int id : levelsOfGame(project, levelId)) {
        Level& level = *project.level(id);
        Movement own = movement;
        if (own.side.physics)
            own.side = withPhysics(own.side, *own.side.physics, level.tileSize);
        setMovement(project, level, own);
    }
}

} // namespace

bool editMovement(const WindowParts& parts, bool proposesSideView)
{
    Workspace& workspace = parts.context.workspace;
    const Project before = workspace.project();
    Level level = workspace.level();
    const bool isInFolder = isMapOfFolder(workspace);
    // The levels of a platformer have one character, unless the designer has given them several.
    const bool isShared =
        isInFolder ? level.rules.conventions.movement == level.rules.movement
                   : level.rules.movement.isSideView() &&
                         std::ranges::all_of(levelsOfGame(before, level.id), [&](int id) {
                             return before.level(id)->rules.movement == level.rules.movement;
                         });
    if (proposesSideView)
        level.rules.movement.view = View::Side;
    MovementDialog dialog(parts.window, before, level, isInFolder);
    dialog.forAll().setChecked(isShared || proposesSideView);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const LevelRules& rules = dialog.rules();
    return workspace.editProject(dialog.windowTitle(), [&](Project& project) {
        Level& edited = *project.level(level.id);
        edited.rules.goal = rules.goal;
        setMovement(project, edited, rules.movement);
        if (dialog.forAll().isChecked() && isInFolder)
            edited.rules.conventions.movement = rules.movement;
        else if (dialog.forAll().isChecked())
            setGameMovement(project, level.id, rules.movement);
    });
}

} // namespace mapwright
