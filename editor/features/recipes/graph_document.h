#pragma once

#include "core/generate/room_graph_edits.h"
#include <QObject>
#include <QUndoStack>
#include <functional>

namespace mapwright {

/// The graph in the graph editor, with its selection and its own undo history. Every room has a
/// position.
class GraphDocument : public QObject {
    Q_OBJECT

public:
    /// Edits the graph, and may change what is selected afterwards.
    using Change = std::function<void(RoomGraph& graph, RoomGraphParts& selection)>;

    explicit GraphDocument(RoomGraph graph);

    const RoomGraph& graph() const { return m_state.graph; }
    const RoomGraphParts& selection() const { return m_state.selection; }
    QUndoStack& history() { return m_history; }

    void select(const RoomGraphParts& parts);
    /// Makes one undo step. If `change` throws Error, emits refused() and returns false.
    bool edit(const QString& label, const Change& change);

signals:
    /// Emitted when the graph or the selection has changed.
    void changed();
    void refused(const QString& reason);

private:
    struct State {
        RoomGraph graph;
        RoomGraphParts selection;
    };
    class Command;

    State m_state;
    QUndoStack m_history;
};

} // namespace mapwright
