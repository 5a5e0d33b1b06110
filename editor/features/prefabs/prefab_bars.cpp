#include "core/prefabs/prefab_level.h"
#include "editor/features/prefabs/prefab_widgets.h"
#include "editor/features/prefabs/random_part_tool.h"
#include "editor/features/prefabs/socket_tool.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/controls.h"
#include "editor/ui/window/window_parts.h"

#include <QToolBar>

namespace mapwright {

namespace {

/// Shows the controls, and the button if there is one, in the options bar while the tool is in use.
void addToolOptions(const WindowParts& parts, const Tool& tool, const QList<Control>& all,
                    QWidget* button, const std::function<bool()>& isEnabled)
{
    Context& context = parts.context;
    auto* holder = new QWidget;
    holder->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    for (const Control& control : all) {
        row->addWidget(new QLabel(control.field.label));
        row->addWidget(control.widget);
    }
    if (button)
        row->addWidget(button);

    QAction* action = parts.docks.toolBar("optionsBar").addWidget(holder);
    const auto update = [&context, &tool, action, holder, all, isEnabled] {
        action->setVisible(&context.tools.current() == &tool);
        holder->setEnabled(isEnabled());
        for (const Control& control : all)
            control.refresh();
    };
    QObject::connect(&context.tools, &ToolBox::changed, holder, update);
    // After a rejected change, the control still shows the rejected value, so refresh it.
    QObject::connect(&context.workspace, &Workspace::statusMessage, holder, update);
    followPrefab(context.workspace, holder, update);
    update();
}

} // namespace

QWidget* makePrefabBar(const WindowParts& parts)
{
    auto* title = new ElidedLabel;
    title->setProperty("role", "heading");
    title->setContentsMargins(6, 0, 0, 0);
    QHBoxLayout* row = buttonRow({});
    row->addWidget(title, 1);
    row->addWidget(actionButton(parts.commands["view.grid"]));
    for (const QString id : {"prefab.try", "prefab.close"}) {
        QToolButton* button = actionButton(parts.commands[id]);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setProperty("role", "framed");
        row->addSpacing(4);
        row->addWidget(button);
    }
    auto* bar = new QFrame;
    bar->setObjectName("banner");
    bar->setLayout(row);
    Workspace& workspace = parts.context.workspace;
    followPrefab(workspace, bar, [&workspace, title] {
        title->setFullText(
            Tr::tr("Editing the prefab \"%1\"").arg(displayName(workspace.prefab()->name)));
    });
    return bar;
}

void addRandomPartOptions(const WindowParts& parts, RandomPartTool& tool)
{
    const QString label = Tr::tr("Chance");
    const Control chance = controls::integer(
        {label, Tr::tr("How often the selected part appears. A new part gets this chance too."),
         [&tool] { return tool.chance(); },
         [&tool, label](const QVariant& value, int mergeId) {
             tool.setChance(label, value.toInt(), mergeId);
         }},
        0, 100, "%");
    addToolOptions(parts, tool, {chance}, nullptr, [] { return true; });
}

void addSocketOptions(const WindowParts& parts, SocketTool& tool)
{
    using namespace controls;
    const Binding<Socket> binding{
        [&tool] {
            return tool.selection() ? *tool.selection() : Socket{{}, sideSteps[0]};
        },
        [&tool](const QString& label, const auto& change, int mergeId) {
            tool.changeSelection(label, change, mergeId);
        }};
    const QList<Control> all{
        integer(binding.field(Tr::tr("Width"), &Socket::width,
                              Tr::tr("Only sockets of the same width join.")),
                1, maxPrefabSide),
        text(binding.field(
            Tr::tr("Tag"), [](const Socket& socket) { return socket.tag; },
            [](Socket& socket, const QVariant& tag) { socket.tag = tag.toString().simplified(); },
            Tr::tr("Only sockets with the same tag join."))),
        choice(binding.field(Tr::tr("Facing"), &Socket::facing, Tr::tr("The way out of the room")),
               {{Tr::tr("Up"), sideSteps[0]},
                {Tr::tr("Right"), sideSteps[1]},
                {Tr::tr("Down"), sideSteps[2]},
                {Tr::tr("Left"), sideSteps[3]}})};

    QToolButton* remove = iconButton("delete", Tr::tr("Delete socket"));
    QObject::connect(remove, &QToolButton::clicked, remove, [&tool] { tool.removeSelection(); });
    addToolOptions(parts, tool, all, remove, [&tool] { return tool.selection() != nullptr; });
}

} // namespace mapwright
