#include "editor/features/world/world_bar.h"

#include "editor/features/world/world_view.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/verdict.h"
#include "editor/ui/window/commands.h"
#include "editor/ui/window/context.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>
#include <functional>
#include <set>

namespace mapwright {

namespace {

/// Creates the list of the depths that have levels. It is visible only if there are several.
QComboBox* depthBox(WorldView& view)
{
    auto* box = new QComboBox;
    box->setAccessibleName(Tr::tr("Depth"));
    box->setToolTip(plainToolTip(Tr::tr("The depth that is shown (Page Up, Page Down)")));
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QObject::connect(box, &QComboBox::activated, &view,
                     [box, &view] { view.showDepth(box->currentData().toInt()); });
    QObject::connect(&view, &WorldView::stateChanged, box, [box, &view] {
        std::set<int, std::greater<>> depths{view.depth()};
        for (const WorldScene::PlacedLevel& placed : view.scene().levels())
            depths.insert(placed.depth);
        box->clear();
        for (const int depth : depths)
            box->addItem(Tr::tr("Depth %1").arg(depth), depth);
        box->setCurrentIndex(box->findData(view.depth()));
        box->setVisible(depths.size() > 1);
    });
    return box;
}

} // namespace

WorldBar::WorldBar(Context& context, const Commands& commands, WorldView& view)
{

    QHBoxLayout* row = buttonRow({});
    QToolButton* links = actionButton(commands["world.drawLinks"]);
    links->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    row->addWidget(links);
    for (const QString id : {"bothWays", "turnRound", "", "start", "exit", "", "up", "down"})
        id.isEmpty() ? row->addSpacing(10) : row->addWidget(actionButton(commands["world." + id]));
    row->addWidget(depthBox(view));
    row->addSpacing(12);
    auto* sign = new QLabel;
    auto* sentence = new ElidedLabel;
    sentence->setContentsMargins(4, 0, 0, 0);
    row->addWidget(sign);
    row->addWidget(sentence, 1);
    connect(&context.check, &LiveCheck::reported, this, [&check = context.check, sign, sentence] {
        const Verdict verdict = check.world() ? verdictOf(*check.world()) : Verdict();
        sign->setPixmap(verdict.icon.pixmap(QSize(16, 16), sign->devicePixelRatio()));
        sentence->setFullText(verdict.sentence);
    });
    setLayout(row);
}

} // namespace mapwright
