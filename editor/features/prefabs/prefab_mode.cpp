#include "editor/features/prefabs/prefab_mode.h"

#include "core/formats/files.h"
#include "editor/features/prefabs/prefab_tasks.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/window/window_parts.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMimeData>

namespace mapwright {

PrefabMode::PrefabMode(const WindowParts& parts, QWidget* top, QWidget* bottom)
    : QObject(top), m_parts(parts), m_bars{top, bottom}
{
    parts.addAboveCanvas(top);
    parts.addBelowCanvas(bottom);
    top->hide();
    bottom->hide();
    parts.window.installEventFilter(this);

    parts.context.workspace.on(Workspace::CurrentLevel, this, [this] { follow(); });
}

void PrefabMode::follow()
{
    using enum Docks::Place;
    const bool isOn = m_parts.context.workspace.prefab() != nullptr;
    if (std::exchange(m_isOn, isOn) == isOn)
        return;
    ToolBox& tools = m_parts.context.tools;
    if (!m_parts.commands.isInScope("tool." + tools.chosenId()))
        tools.choose("terrain");
    for (QWidget* bar : std::as_const(m_bars))
        bar->setVisible(isOn);
    if (isOn)
        m_parts.docks.showOnly({{TopLeft, {"palette", "tiles"}},
                                {BottomLeft, {"prefabList"}},
                                {TopRight, {"prefabSettings", "inspector"}},
                                {BottomRight, {"prefabFlaws", "history"}}});
    else
        m_parts.docks.showOnly({});
    m_parts.canvas.setFocus();
}

/// Imports a map that is dropped on a prefab as a new prefab. Any other file goes to the level.
bool PrefabMode::eventFilter(QObject* watched, QEvent* event)
{
    auto* drop =
        m_isOn && event->type() == QEvent::Drop ? dynamic_cast<QDropEvent*>(event) : nullptr;
    if (!drop)
        return QObject::eventFilter(watched, event);
    const QString path = drop->mimeData()->urls().value(0).toLocalFile();
    if (!formatHas(path, Format::ReadsMaps)) {
        closePrefab(m_parts.context.workspace);
        return false;
    }
    drop->acceptProposedAction();
    QTimer::singleShot(0, this, [this, path] { importPrefab(m_parts, path); });
    return true;
}

} // namespace mapwright
