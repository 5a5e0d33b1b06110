#include "editor/features/layers/layers_panel.h"

#include "core/base/tr.h"
#include "editor/features/layers/layer_tree.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/bindings.h"
#include "editor/ui/widgets/form.h"

#include <QMenu>

namespace mapwright {

LayersPanel::LayersPanel(Workspace& workspace, const Commands& commands)
{
    auto* tree = new LayerTree(workspace);
    tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    QToolButton* add = iconButton("add", Tr::tr("Add layer"));
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(new QMenu(add));
    for (const QString kind : {"Terrain", "Tile", "Object", "Image", "Group"})
        add->menu()->addAction(commands["layer.add" + kind]);
    QList<QWidget*> buttons{add};
    for (const QString id : {"duplicate", "raise", "lower", "delete"}) {
        tree->addAction(commands["layer." + id]);
        buttons.append(actionButton(commands["layer." + id]));
    }

    auto* form = new Form(0);
    form->setContentsMargins(8, 4, 6, 0);
    form->add(controls::slider(opacityField(workspace), 0, 100, 0, "%"));
    QLabel* empty =
        plainLabel(Tr::tr("This level has no layers. Add one with the + button."), "note");
    empty->setMargin(8);
    workspace.on(Workspace::Content | Workspace::CurrentLevel | Workspace::CurrentLayer, this,
                 [&workspace, form, empty] {
                     empty->setVisible(!workspace.layer());
                     form->setEnabled(workspace.layer());
                     form->refresh();
                 });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(empty);
    layout->addWidget(tree, 1);
    layout->addWidget(form);
    layout->addLayout(buttonRow(buttons << nullptr << actionButton(commands["view.dim"])));
}

} // namespace mapwright
