#include "core/prefabs/prefab_problems.h"
#include "editor/features/prefabs/prefab_widgets.h"
#include "editor/features/prefabs/socket_marks.h"
#include "editor/features/prefabs/socket_tool.h"
#include "editor/ui/canvas/canvas.h"
#include "editor/ui/widgets/icons.h"

#include <QListWidget>

namespace mapwright {

namespace {

class PrefabProblemList : public QListWidget {
public:
    PrefabProblemList(Context& context, SocketTool& tool) : m_workspace(context.workspace)
    {
        setAccessibleName(Tr::tr("Prefab problems"));
        setWordWrap(true);
        setSpacing(3);
        setResizeMode(Adjust);
        setTextElideMode(Qt::ElideNone);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        const auto selectSocket = [this, &context, &tool](const QModelIndex& index) {
            if (const std::optional<int> socket = m_problems.value(index.row()).socket) {
                context.tools.choose("socket");
                tool.select(socket);
            }
        };
        connect(this, &QListWidget::clicked, this, selectSocket);
        connect(this, &QListWidget::activated, this, selectSocket);
        followPrefab(m_workspace, this, [this] { sync(); });
    }

    void paintSockets(OverlayPainter& overlay) const
    {
        const Prefab* prefab = m_workspace.prefab();
        for (int index = 0; prefab && index < prefab->sockets.size(); ++index)
            paintSocket(overlay, prefab->sockets[index],
                        findBy(m_problems, &PrefabProblem::socket, index) != nullptr);
        for (const PrefabProblem& problem : m_problems) {
            if (prefab && problem.cell)
                paintProblemCell(overlay, *problem.cell);
        }
    }

private:
    void sync()
    {
        m_problems = problemsOfPrefab(m_workspace, m_workspace.target().id);
        clear();
        for (const PrefabProblem& problem : std::as_const(m_problems))
            addItem(new QListWidgetItem(icon("warning"), problem.message));
        if (m_problems.isEmpty())
            addItem(new QListWidgetItem(
                icon("ok"),
                m_workspace.prefab()->isSideView()
                    ? Tr::tr("The player can get to every opening and entity, and back.")
                    : Tr::tr("Every socket leads inside and can be joined.")));
    }

    Workspace& m_workspace;
    QList<PrefabProblem> m_problems;
};

} // namespace

QWidget* makePrefabProblemList(const WindowParts& parts, SocketTool& tool)
{
    auto* list = new PrefabProblemList(parts.context, tool);
    parts.canvas.addOverlay([list](OverlayPainter& overlay) { list->paintSockets(overlay); });
    return list;
}

} // namespace mapwright
