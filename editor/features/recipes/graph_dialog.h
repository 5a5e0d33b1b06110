#pragma once

#include "editor/features/recipes/graph_document.h"
#include "editor/features/recipes/graph_painter.h"
#include "editor/features/recipes/graph_preview.h"
#include <QDialog>
#include <QLabel>
#include <QToolBar>

namespace mapwright {

class GraphView;

/// The graph editor. It works on copies, and changes nothing in the project.
class GraphDialog : public QDialog {
    Q_OBJECT

public:
    /// The parameter that holds the graph.
    struct Subject {
        Project project;
        Level level;
        GeneratorRegistry generators;
        int step = 0;
        QString parameter;
        /// Where the file dialogs open.
        QString folder;
    };

    /// Throws Error if the parameter's text is no graph.
    GraphDialog(QWidget* parent, Subject subject);
    ~GraphDialog() override;

    const RoomGraph& graph() const { return m_document.graph(); }
    /// Returns the level's recipe with the graph, and with the seed that the preview shows.
    Recipe recipe() const;

    /// Returns the size that the level has with that recipe. It waits for the preview.
    QSize levelSize();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeToolBar();
    QWidget* makePreviewPane();
    void addStartingButton();
    QAction* addCommand(const QString& iconName, const QString& text,
                        const QList<QKeySequence>& keys, const std::function<void()>& act,
                        const std::function<bool()>& isPossible = {});
    void addEditCommands(QToolBar& bar);
    void showContextMenu(QPoint at);
    void importGraph();
    void exportGraph();
    void replaceGraph(const QString& label, RoomGraph graph);

    void check();
    void showResult(const GraphPreview::Result& result);
    void showStatus(const QIcon& icon, const QString& text);

    Subject m_subject;
    QList<Prefab> m_prefabs;
    GraphArt m_art;
    GraphDocument m_document;
    /// The graph as the editor first showed it.
    RoomGraph m_firstGraph;
    /// The graph that was last checked, without positions.
    std::optional<RoomGraph> m_checked;
    /// What the check found that does not prevent a layout.
    QString m_warning;
    GraphView* m_view;
    GraphPreview* m_preview;
    QLabel* m_statusIcon;
    QLabel* m_status;
    QList<QAction*> m_menuActions;
};

} // namespace mapwright
