#include "editor/features/tool_options/options_bar.h"

#include "editor/ui/widgets/basics.h"

namespace mapwright {

OptionsBar::OptionsBar(Context& context, const Commands& commands)
    : QToolBar(Tr::tr("Tool options")), m_context(context)
{
    Workspace& workspace = context.workspace;
    const Binding<ToolOptions> options{[&workspace] { return workspace.options(); },
                                       [&workspace](const QString&, const auto& change, int) {
                                           ToolOptions changed = workspace.options();
                                           change(changed);
                                           workspace.setOptions(changed);
                                       }};
    const auto ofBrush = [](auto member) {
        return [member](ToolOptions& all) -> auto& { return all.brush.*member; };
    };

    QLabel* name = plainLabel({}, "heading");
    name->setWordWrap(false);
    name->setContentsMargins(4, 0, 8, 0);
    addWidget(name);
    m_updates.append([name, &context] { name->setText(context.tools.current().name()); });

    using namespace controls;
    using Shape = MapObject::Shape;
    addControl(choice(options.field(Tr::tr("Shape"), &ToolOptions::drawnShape),
                      numbered({Tr::tr("Line"), Tr::tr("Rectangle"), Tr::tr("Ellipse")})),
               Tool::DrawnShape);
    addControl(flag(options.field(Tr::tr("Filled"), &ToolOptions::isFilled)), [&context] {
        return context.tools.current().options().testFlag(Tool::DrawnShape) &&
               context.workspace.options().drawnShape != ToolOptions::DrawnShape::Line;
    });
    addControl(integer(options.field(Tr::tr("Size"), &ToolOptions::size,
                                     Tr::tr("The brush's width in cells")),
                       1, ToolOptions::maxSize),
               Tool::Size);
    addControl(flag(options.field(Tr::tr("Round"), &ToolOptions::isRound,
                                  Tr::tr("A round brush, or else a square one"))),
               Tool::Size);
    addControl(flag(options.field(Tr::tr("Mirror ↔"), ofBrush(&Brush::mirrorsX),
                                  Tr::tr("Also paint the mirror image, left to right"))),
               Tool::Symmetry);
    addControl(flag(options.field(Tr::tr("Mirror ↕"), ofBrush(&Brush::mirrorsY),
                                  Tr::tr("Also paint the mirror image, top to bottom"))),
               Tool::Symmetry);
    addControl(integer(options.field(Tr::tr("Density"), ofBrush(&Brush::density),
                                     Tr::tr("The percentage of cells that get any paint")),
                       1, 100, "%"),
               Tool::Density);
    addControl(flag(options.field(Tr::tr("Scatter"), ofBrush(&Brush::scatters),
                                  Tr::tr("Give each cell one of the chosen tiles at random"))),
               Tool::Tiles);
    addControl(flag(options.field(Tr::tr("Override"), &ToolOptions::overridesAutotiles,
                                  Tr::tr("Replace the terrain's own autotile, and keep that "
                                         "through a reroll. Alt-click picks an autotile."))),
               Tool::Tiles);
    addControl(flag(options.field(
                   Tr::tr("Keep the ground"), &ToolOptions::keepsGround,
                   Tr::tr("Erase only what stands on the ground, such as trees and doors"))),
               Tool::KeepGround);
    addControl(flag(options.field(Tr::tr("All layers"), &ToolOptions::selectsAllLayers,
                                  Tr::tr("Move, copy and delete on every visible, unlocked layer, "
                                         "not just the current one"))),
               Tool::AllLayers);
    addControl(choice(options.field(Tr::tr("Shape"), &ToolOptions::objectShape),
                      {{Tr::tr("Point"), int(Shape::Point)},
                       {Tr::tr("Rectangle"), int(Shape::Rectangle)},
                       {Tr::tr("Ellipse"), int(Shape::Ellipse)},
                       {Tr::tr("Polygon"), int(Shape::Polygon)},
                       {Tr::tr("Polyline"), int(Shape::Polyline)},
                       {Tr::tr("Text"), int(Shape::Text)},
                       {Tr::tr("Tile"), int(Shape::Tile)}}),
               Tool::ObjectShape);
    addControl(choice(options.field(Tr::tr("Snap to"), &ToolOptions::snapSteps),
                      {{Tr::tr("Cells"), 1},
                       {Tr::tr("Half cells"), 2},
                       {Tr::tr("Quarter cells"), 4},
                       {Tr::tr("Pixels"), 0}}),
               Tool::Snap);
    for (const QString id : {"flipX", "flipY", "rotate"}) {
        QAction* holder = addWidget(actionButton(commands["edit." + id]));
        m_updates.append(
            [holder, &context] { holder->setVisible(context.tools.current().canTurn()); });
    }

    const auto updateAll = [this] {
        for (const auto& update : std::as_const(m_updates))
            update();
    };
    connect(&context.tools, &ToolBox::changed, this, updateAll);
    workspace.on(Workspace::Selection, this, updateAll);
    updateAll();
}

void OptionsBar::addControl(const Control& control, const std::function<bool()>& isShown)
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(0, 0, 8, 0);
    row->setSpacing(5);
    if (!control.hasOwnLabel)
        row->addWidget(new QLabel(control.field.label));
    row->addWidget(control.widget);
    holder->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    // A click must not take the focus, because letter keys are tool shortcuts.
    if (!control.widget->testAttribute(Qt::WA_InputMethodEnabled))
        control.widget->setFocusPolicy(Qt::TabFocus);
    m_updates.append([action = addWidget(holder), control, isShown] {
        action->setVisible(isShown());
        control.refresh();
    });
}

void OptionsBar::addControl(const Control& control, Tool::Option option)
{
    addControl(control,
               [this, option] { return m_context.tools.current().options().testFlag(option); });
}

} // namespace mapwright
